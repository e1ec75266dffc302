# A letter game for a young child. Three kinds of question take turns until the round is over.
# A wrong key costs nothing, and after ten seconds the answer is marked.
version: 2
title: Letters
language: en
letters: abcdefghijklmnopqrstuvwxyz
round: 9
screens:
  # Find a letter by its name.
  name:
    elements:
      - { show: letter, x: 2, y: 5, width: 30, height: 95 }
      - { show: letter, x: 35, y: 5, width: 30, height: 95 }
      - { show: letter, x: 68, y: 5, width: 30, height: 95 }
    on-show:
      - choose-target
      - say: Find the letter {target}.
      - timer: 10
    rules:
      - when: [target-key, target-click]
        do:
          - say: Yes, that is {target}!
          - go: sound
      - when: [wrong-key, wrong-click]
        do:
          - say: That was {typed}. Try {target}.
      - when: timer
        do:
          - highlight-target
          - say: Here it is.
  # Find a letter by its sound. The word tells letters with one sound apart.
  sound:
    elements:
      - { show: letter, x: 2, y: 5, width: 30, height: 95 }
      - { show: letter, x: 35, y: 5, width: 30, height: 95 }
      - { show: letter, x: 68, y: 5, width: 30, height: 95 }
    on-show:
      - choose-target
      - say: Which letter says {sound}, as in {word}?
      - timer: 10
    rules:
      - when: [target-key, target-click]
        do:
          - say: Well done! {target} says {sound}.
          - go: word
      - when: [wrong-key, wrong-click]
        do:
          - say: That was {typed}. Which one says {sound}?
      - when: timer
        do:
          - highlight-target
          - say: Here it is.
  # Choose the word for a picture.
  word:
    elements:
      - { show: word, x: 34, y: 5, width: 65, height: 47 }
      - { show: word, x: 34, y: 53, width: 65, height: 47 }
      - { show: picture, question: true, x: 1, y: 5, width: 32, height: 95 }
    on-show:
      - choose-target
      - say: Which word goes with the picture?
      - timer: 10
    rules:
      - when: [target-key, target-click]
        do:
          - say: Hooray! {target} is for {word}.
          - go: name
      - when: [wrong-key, wrong-click]
        do:
          - say: Look again. What does the picture show?
      - when: timer
        do:
          - highlight-target
          - say: Here it is.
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
