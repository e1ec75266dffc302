# The letter game in Spanish. The translation is model-written: have a speaker look it over.
version: 2
title: Las letras
language: es
letters: abcdefghijklmnñopqrstuvwxyz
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
      - say: Busca la letra {target}.
      - timer: 10
    rules:
      - when: [target-key, target-click]
        do:
          - say: ¡Sí, es la {target}!
          - go: sound
      - when: [wrong-key, wrong-click]
        do:
          - say: Esa es la {typed}. Busca la {target}.
      - when: timer
        do:
          - highlight-target
          - say: Aquí está.
  # Find a letter by its sound. The word tells letters with one sound apart.
  sound:
    elements:
      - { show: letter, x: 2, y: 5, width: 30, height: 95 }
      - { show: letter, x: 35, y: 5, width: 30, height: 95 }
      - { show: letter, x: 68, y: 5, width: 30, height: 95 }
    on-show:
      - choose-target
      - say: ¿Qué letra suena {sound}, como en {word}?
      - timer: 10
    rules:
      - when: [target-key, target-click]
        do:
          - say: ¡Muy bien! La {target} suena {sound}.
          - go: word
      - when: [wrong-key, wrong-click]
        do:
          - say: Esa es la {typed}. ¿Cuál suena {sound}?
      - when: timer
        do:
          - highlight-target
          - say: Aquí está.
  # Choose the word for a picture.
  word:
    elements:
      - { show: word, x: 34, y: 5, width: 65, height: 47 }
      - { show: word, x: 34, y: 53, width: 65, height: 47 }
      - { show: picture, question: true, x: 1, y: 5, width: 32, height: 95 }
    on-show:
      - choose-target
      - say: ¿Qué palabra va con el dibujo?
      - timer: 10
    rules:
      - when: [target-key, target-click]
        do:
          - say: ¡Bravo! La {target} de {word}.
          - go: name
      - when: [wrong-key, wrong-click]
        do:
          - say: Mira otra vez. ¿Qué hay en el dibujo?
      - when: timer
        do:
          - highlight-target
          - say: Aquí está.
words:
  - { word: árbol, category: naturaleza, drawing: tree }
  - { word: barco, category: cosas, drawing: boat }
  - { word: casa, category: cosas, drawing: house }
  - { word: dado, category: cosas, drawing: die }
  - { word: estrella, category: naturaleza, drawing: star }
  - { word: flor, category: naturaleza, drawing: flower }
  - { word: gato, category: animales, drawing: cat }
  - { word: huevo, category: comida, drawing: egg }
  - { word: iglú, category: cosas, drawing: igloo }
  - { word: jirafa, category: animales, drawing: giraffe }
  - { word: koala, category: animales, drawing: koala }
  - { word: luna, category: naturaleza, drawing: moon }
  - { word: manzana, category: comida, drawing: apple }
  - { word: nido, category: naturaleza, drawing: nest }
  - { word: ñu, category: animales, drawing: gnu }
  - { word: oso, category: animales, drawing: bear }
  - { word: pato, category: animales, drawing: duck }
  - { word: queso, category: comida, drawing: cheese }
  - { word: robot, category: cosas, drawing: robot }
  - { word: sol, category: naturaleza, drawing: sun }
  - { word: tren, category: cosas, drawing: train }
  - { word: uvas, category: comida, drawing: grapes }
  - { word: vela, category: cosas, drawing: candle }
  - { word: xilófono, category: cosas, drawing: xylophone }
  - { word: yoyó, category: cosas, drawing: yo-yo }
  - { word: zanahoria, category: comida, drawing: carrot }
