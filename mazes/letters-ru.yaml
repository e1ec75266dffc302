# The letter game in Russian. The translation is model-written: have a speaker look it over.
version: 2
title: Буквы
language: ru
letters: абвгдеёжзийклмнопрстуфхцчшщъыьэюя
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
      - say: Найди букву {target}.
      - timer: 10
    rules:
      - when: [target-key, target-click]
        do:
          - say: Да, это {target}!
          - go: sound
      - when: [wrong-key, wrong-click]
        do:
          - say: Это {typed}. Найди {target}.
      - when: timer
        do:
          - highlight-target
          - say: Вот она.
  # Find a letter by its sound. The word tells letters with one sound apart.
  sound:
    elements:
      - { show: letter, x: 2, y: 5, width: 30, height: 95 }
      - { show: letter, x: 35, y: 5, width: 30, height: 95 }
      - { show: letter, x: 68, y: 5, width: 30, height: 95 }
    on-show:
      - choose-target
      - say: Какая буква звучит {sound}, как в слове {word}?
      - timer: 10
    rules:
      - when: [target-key, target-click]
        do:
          - say: Правильно! {target} звучит {sound}.
          - go: word
      - when: [wrong-key, wrong-click]
        do:
          - say: Это {typed}. Какая звучит {sound}?
      - when: timer
        do:
          - highlight-target
          - say: Вот она.
  # Choose the word for a picture.
  word:
    elements:
      - { show: word, x: 34, y: 5, width: 65, height: 47 }
      - { show: word, x: 34, y: 53, width: 65, height: 47 }
      - { show: picture, question: true, x: 1, y: 5, width: 32, height: 95 }
    on-show:
      - choose-target
      - say: Какое слово подходит к картинке?
      - timer: 10
    rules:
      - when: [target-key, target-click]
        do:
          - say: Ура! На букву {target} — {word}.
          - go: name
      - when: [wrong-key, wrong-click]
        do:
          - say: Посмотри ещё раз. Что на картинке?
      - when: timer
        do:
          - highlight-target
          - say: Вот она.
words:
  - { word: арбуз, category: еда, drawing: watermelon }
  - { word: банан, category: еда, drawing: banana }
  - { word: виноград, category: еда, drawing: grapes }
  - { word: гриб, category: природа, drawing: mushroom }
  - { word: дом, category: вещи, drawing: house }
  - { word: ель, category: природа, drawing: fir }
  - { word: ёж, category: животные, drawing: hedgehog }
  - { word: жираф, category: животные, drawing: giraffe }
  - { word: зонт, category: вещи, drawing: umbrella }
  - { word: иглу, category: вещи, drawing: igloo }
  - { word: йо-йо, category: вещи, drawing: yo-yo }
  - { word: кот, category: животные, drawing: cat }
  - { word: луна, category: природа, drawing: moon }
  - { word: морковь, category: еда, drawing: carrot }
  - { word: носок, category: вещи, drawing: sock }
  - { word: облако, category: природа, drawing: cloud }
  - { word: поезд, category: вещи, drawing: train }
  - { word: рыба, category: животные, drawing: fish }
  - { word: солнце, category: природа, drawing: sun }
  - { word: торт, category: еда, drawing: cake }
  - { word: утка, category: животные, drawing: duck }
  - { word: флаг, category: вещи, drawing: flag }
  - { word: хлеб, category: еда, drawing: bread }
  - { word: цветок, category: природа, drawing: flower }
  - { word: чашка, category: вещи, drawing: cup }
  - { word: шар, category: вещи, drawing: balloon }
  - { word: щётка, category: вещи, drawing: brush }
  - { word: эскимо, category: еда, drawing: lolly }
  - { word: юла, category: вещи, drawing: top }
  - { word: яблоко, category: еда, drawing: apple }
