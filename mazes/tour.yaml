# The tour that the menu offers a newcomer: a walk, a TA to dodge, and a skill to spend.
# No floor is over nine cells wide, so that 80 columns have room for clear pictures.
version: 1
title: The tour
weeks:
  - floors:
      - name: First steps
        note: That is you. Walk with the arrows, take the skill, and climb the ladder.
        map: |
          @..#...
          .#.#.#.
          .#..$#^
      - name: Dodge
        note: A TA catches you from the next cell. Hide low down, and wait till it has gone.
        map: |
          @.....<.^
          ##.######
          ##$######
      - name: Spend a skill
        note: This TA chases. Take the skill, and when the TA is two cells off, appease it.
        map: |
          #$#######
          @.......C
          ######.##
          ######^##
