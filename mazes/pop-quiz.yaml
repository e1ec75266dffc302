# A maze with a quiz. Each skill that is picked up brings a question, and a right answer earns
# a second skill.
version: 1
title: Pop quiz
maze: |
  2 17 27
  ###########################
  #                        ^#
  #                         #
  #                         #
  #   ##    ##   ##    ##   #
  #   ##    ##   ##    ##   #
  #                         #
  #                         #
  #           ###           #
  #                         #
  #                         #
  #   ##    ##   ##    ##   #
  #   ##    ##   ##    ##   #
  #                         #
  #                         #
  #@                        #
  ###########################
  ###########################
  #                        @#
  #                         #
  #                         #
  #   ###             ###   #
  #   #                 #   #
  #          #####          #
  #         #######         #
  #         #######         #
  #         #######         #
  #          #####          #
  #   #                 #   #
  #   ###             ###   #
  #                         #
  # %                       #
  #                         #
  ###########################
words:
  - word: bug
    picture: |2
        \   /
       __\_/__
      --( | )--
      --( | )--
       / \_/ \
  - word: disk
    picture: |2
       ________
      | |__[]| \
      |  ____   |
      | |    |  |
      |_|____|__|
  - word: laptop
    picture: |2
         __________
        | >_       |
        |          |
        |__________|
       /::::::::::::\
      /______==______\
  - word: mouse
    picture: |2
          _.-'
        _|_
       /_|_\
      |     |
      |     |
       \___/
  - word: phone
    picture: |2
       _______
      |  ---  |
      | o o o |
      | o o o |
      | o o o |
      |___O___|
  - word: stack
    picture: |2
           |
           v
       [_______]
       [_______]
       [_______]
      ===========
rules:
  - when: pickup
    do:
      - go: quiz
screens:
  quiz:
    elements:
      - { show: picture, x: 2, y: 5, width: 30, height: 90 }
      - { show: picture, x: 35, y: 5, width: 30, height: 90 }
      - { show: picture, x: 68, y: 5, width: 30, height: 90 }
    on-show:
      - choose-target
      - say: Pop quiz! Which one is the {word}? Type its number, or click it.
      - timer: 20
    rules:
      - when: [target-key, target-click]
        do:
          - say: Right! That earns a skill.
          - give-skill: 1
          - go: maze
      - when: wrong-click
        do:
          - say: Not that one. Better luck next time.
          - go: maze
      # A letter may be a step that was still held down, so it costs nothing.
      - when: wrong-key
        do:
          - say: Which one is the {word}? Type its number, or click it.
      - when: timer
        do:
          - say: Time is up.
          - go: maze
