# Match every word to its picture: pick one, and then the other. A round has four screens of them.
version: 2
title: Matching
language: en
case: lower
round: 4
screens:
  pairs:
    match: true
    elements:
      - { show: picture, x: 1, y: 5, width: 32, height: 63 }
      - { show: picture, x: 34, y: 5, width: 32, height: 63 }
      - { show: picture, x: 67, y: 5, width: 32, height: 63 }
      - { show: word, x: 1, y: 68, width: 32, height: 32 }
      - { show: word, x: 34, y: 68, width: 32, height: 32 }
      - { show: word, x: 67, y: 68, width: 32, height: 32 }
    on-show:
      - choose-target
      - say: Match each picture to its word.
    rules:
      - when: pick
        do:
          - timer: 10
      - when: target-click
        do:
          - say: Yes, {word}!
      - when: wrong-click
        do:
          - say: Not that one. Try another.
      - when: timer
        do:
          - highlight-target
      - when: all-matched
        do:
          - go: pairs
words:
  - { word: apple, category: food, drawing: apple }
  - { word: boat, category: things, drawing: boat }
  - { word: cat, category: animals, drawing: cat }
  - { word: duck, category: animals, drawing: duck }
  - { word: egg, category: food, drawing: egg }
  - { word: fish, category: animals, drawing: fish }
  - { word: grapes, category: food, drawing: grapes }
  - { word: house, category: things, drawing: house }
  - { word: igloo, category: things, drawing: igloo }
  - { word: jam, category: food, drawing: jam }
  - { word: key, category: things, drawing: key }
  - { word: leaf, category: nature, drawing: leaf }
  - { word: moon, category: nature, drawing: moon }
  - { word: nest, category: nature, drawing: nest }
  - { word: octopus, category: animals, drawing: octopus }
  - { word: pig, category: animals, drawing: pig }
  - { word: queen, category: things, drawing: queen }
  - { word: robot, category: things, drawing: robot }
  - { word: sun, category: nature, drawing: sun }
  - { word: tree, category: nature, drawing: tree }
  - { word: umbrella, category: things, drawing: umbrella }
  - { word: van, category: things, drawing: van }
  - { word: whale, category: animals, drawing: whale }
  - { word: x-ray, category: things, drawing: x-ray }
  - { word: yo-yo, category: things, drawing: yo-yo }
  - { word: zebra, category: animals, drawing: zebra }
