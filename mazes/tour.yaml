# The tour that the menu offers a newcomer: a walk, a TA to dodge, and a skill to spend.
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
        note: A TA catches you from the next cell. Hide low down, and let this one pass.
        map: |
          @.......<.^
          ###.#######
          ###$#######
      - name: Spend a skill
        note: This TA chases. Take the skill, let it come close, and appease it.
        map: |
          ##$########
          @.........C
          #######.###
          #######^###
