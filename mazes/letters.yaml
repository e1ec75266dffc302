# A letter game for a young child. Three kinds of question take turns for as long as the child
# likes. A wrong key costs nothing, and after ten seconds the answer is marked.
version: 1
title: Letters
letters: abcdefghijklmnopqrstuvwxyz
case: upper
screens:
  # Find a letter by its name.
  name:
    elements:
      - { show: letter, x: 2, y: 5, width: 30, height: 90 }
      - { show: letter, x: 35, y: 5, width: 30, height: 90 }
      - { show: letter, x: 68, y: 5, width: 30, height: 90 }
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
  # Find a letter by its sound. The word tells C from K.
  sound:
    elements:
      - { show: letter, x: 2, y: 5, width: 30, height: 90 }
      - { show: letter, x: 35, y: 5, width: 30, height: 90 }
      - { show: letter, x: 68, y: 5, width: 30, height: 90 }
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
      - { show: word, x: 34, y: 5, width: 65, height: 45 }
      - { show: word, x: 34, y: 52, width: 65, height: 45 }
      - { show: picture, x: 1, y: 5, width: 32, height: 92 }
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
