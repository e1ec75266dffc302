# The tutorial, with a guide. Each rule speaks once, when its lesson is due.
version: 1
title: First maze
maze: |
  2 12 21
  #####################
  #@                  #
  #                   #
  #                   #
  #                   #
  #      #     #      #
  #      #     #      #
  #                   #
  #                   #
  #                   #
  #                  ^#
  #####################
  #####################
  #%                  #
  #                   #
  #                   #
  #                   #
  #        ###        #
  #        ###        #
  #                   #
  #                   #
  #                   #
  #                  @#
  #####################
start: welcome
rules:
  - when: pickup
    once: true
    do:
      - say: That is a skill. You need three. Stay more than two steps away from a TA.
  - when: blocked
    once: true
    do:
      - say: Walls cost you nothing. Nobody moves until you do.
  - when: enter
    at: [1, 11, 20]
    once: true
    do:
      - say: This is the ladder. Press U to climb. Your skills come with you.
  - when: climb
    once: true
    do:
      - give-skill: 1
      - say: Here is a spare skill. Press P to spend it and calm the TAs. Then take three skills to the Instructor.
  - when: demonstrate
    once: true
    do:
      - say: An appeased TA is harmless. Watch the Appeased bar run down.
  - when: caught
    do:
      - appease: 10
      - say: The TAs will go easy on you for ten turns. Press O to see where the danger is.
  - when: failed
    do:
      - say: Count your skills before you step beside the Instructor.
screens:
  welcome:
    on-show:
      - say: Walk with the arrows, and step on a skill.
      - go: maze
