# The campaign. docs/semester.md has the symbols and the rules.
version: 1
title: CS 162
weeks:
  - name: Loops
    floors:
      - name: Hello, world
        note: Take the skill to the ladder. Never be next to a TA; diagonals are safe.
        map: |
          $<...@
          ^#..#.
          ##..##
      - name: Show your work
        note: No way round. Spend a skill with P, and the TA freezes for four moves.
        map: |
          @.$#....^
          ##$...<##
      - name: Off by one
        note: The short way is one step too slow. You can cross a ladder and come back.
        map: |
          ...^..<
          .#..##.
          .#.$##.
          <....@.
      - name: Nested loops
        note: TAs get in each other's way. Watch where one turns early, and follow it.
        map: |
          ...$...
          .##.##@
          .^.V...
          #..$<.#
          ##...##
      - name: Do while
        note: Three TAs on three timetables. Duck into a doorway, and let one go by.
        map: |
          .......>
          .##.#.#^
          .#@.>.#.
          .#$#.##.
          .....>.$
  - name: Greedy algorithms
    floors:
      - name: Local optimum
        note: A chaser steps towards your column, then your row. It never goes round.
        map: |
          ......
          .####.
          .@##.C
          .$...^
      - name: Premature optimisation
        note: It commits early. Show it one plan, and then follow another.
        map: |
          @..$$##
          .###.##
          .#.C.##
          .#.#.#^
          ...#...
      - name: Hill climbing
        note: Every step it takes is an improvement. That is its whole problem.
        map: |
          #.....#
          #.###.#
          .^.#@..
          .#C..#.
          ..$#...
      - name: Making change
        note: This one costs a skill. You can walk straight through a frozen TA.
        map: |
          @##....
          ..#.##$
          $...^..
          .##.#..
          ....##C
      - name: Deadlock
        note: A patroller turns round at another TA. Put one in its way.
        map: |
          ##$##A##
          ...C....
          ..#.^#..
          ..####$.
          ......@.
  - name: Pointers
    floors:
      - name: Dereference
        note: Step on a pointer, and you are at its twin. It works for TAs too.
        map: |
          ..@.C.
          .####1
          .####.
          ..1^.$
      - name: Dangling pointer
        note: A pointer works from both ends. Go through, and come back.
        map: |
          ###..$.
          ##^.##.
          1#.###.
          .@.#.1.
          ##C...#
      - name: Aliasing
        note: While somebody stands on its twin, a pointer is only floor.
        map: |
          ^##.....
          .#...##.
          ....A..$
          1##.1V#.
          ....$##@
      - name: Segmentation fault
        note: Two TAs, one address. You will have to pay to get past.
        map: |
          #@#$.1.#
          ....##.#
          ........
          #.##$C..
          #1..<#^#
      - name: Pointer to pointer
        note: Every problem can be solved by another level of indirection.
        map: |
          ...#...$.
          #$1#.#..C
          #1##2##.#
          ..@#.#..#
          2....#..^
  - name: Containers
    floors:
      - name: Push back
        note: You can push a box. A TA cannot, and turns round.
        map: |
          ###A.@
          ^.$.#.
          ...O#.
          ###...
      - name: Bounds checking
        note: That loop runs too far. Give it an earlier end.
        map: |
          ###..^#
          ....#.$
          .......
          .O#..A.
          #..@###
      - name: Encapsulation
        note: Keep your chaser private.
        map: |
          $#....#
          @...#O.
          ###.#..
          $...#..
          ^#C...#
      - name: Stack overflow
        note: There is push, and there is no pop. Bring a spare skill.
        map: |
          ..O>###
          $..^$#@
          #.#..#.
          #.#....
          #.O...#
      - name: Priority queue
        note: No pushing in line. Well, a little.
        map: |
          .V##....
          C###O.#@
          .....$..
          .#..###.
          ^...##$.
  - name: Midterm
    needs: 14
    floors:
      - name: Question one
        note: Two chasers, nothing new. Show all your steps.
        map: |
          #^$...C#
          ###..###
          #......#
          ..#.$#..
          .C#..#..
          #.@....#
      - name: Short answer
        note: A box has four sides. You will need three of them.
        map: |
          #######^
          #..###.C
          ....O@.#
          .#.##.##
          .....$##
      - name: Partial credit
        note: Three skills, two TAs. Nobody gets full marks on this one.
        map: |
          #.$..^##
          ..##..$.
          ...####C
          ##..@##.
          ###..C$.
      - name: Trick question
        note: You do not have to answer every part.
        map: |
          $....#.$
          ##.#..O#
          #..###.1
          #...C#.#
          1.#^##.@
      - name: Extra credit
        note: Leave the room as you found it.
        map: |
          ...#$.##
          .#.....#
          .#.#.#@#
          .O......
          #^###$#C
  - name: Conditionals
    floors:
      - name: If, then
        note: While anything stands on a plate, every gate is open. A box will do.
        map: |
          <##@..
          ....#.
          ^#...O
          $=.##_
      - name: Side effect
        note: No box this time. Luckily, the TA has weight.
        map: |
          $.._..#
          ^##....
          ###A##.
          @##....
          ...=..#
      - name: Delegation
        note: Why hold the door yourself, when someone is so keen to help?
        map: |
          ...##...
          .#.##.#^
          .#..=$#.
          .##..##C
          ._.$.@..
      - name: Short circuit
        note: A TA who is admiring your work stays exactly where it is.
        map: |
          ##@...##
          ..=_.$>.
          $.#..#^.
          .######.
          =.......
      - name: Guard clause
        note: An open gate lets everyone through. Choose your moment.
        map: |
          C^.....#
          ###.##.$
          ##.=##..
          #.O_$#..
          @.#.....
  - name: Memory leaks
    floors:
      - name: Use after free
        note: A leak bears one crossing. Whoever comes next finds a hole.
        map: |
          .....#
          ~###.^
          .###.$
          .@.C.#
      - name: Double free
        note: Two leaks. You need to use up only one of them yourself.
        map: |
          ^.....C
          #.#~##.
          #..$##.
          #.#.##.
          @...~..
      - name: Garbage collector
        note: It tidies up wherever it walks, and leaves nothing to stand on.
        map: |
          #.^##V..
          ..##..#.
          .~...~#.
          .$##.@#.
          #.~##.$.
      - name: Out of memory
        note: The floor is running out. This one will cost you.
        map: |
          ..#....$
          ..C.##~.
          #.#..^.#
          ....##~.
          $@#...~.
      - name: Unreachable
        note: Free things in the right order.
        map: |
          .~.#....
          .#..^C#.
          .####.#~
          $####.#1
          .#..~.#1
          ...#.$.@
  - name: Debugging
    floors:
      - name: Watchpoint
        note: A proctor turns clockwise. Keep off its bright line, and its dim one.
        map: |
          @.#.$#^##
          ........N
          #..#...##
      - name: Race condition
        note: A patroller is a wall that walks. Be behind it when the proctor looks.
        map: |
          #..#V##
          ..$@.S#
          .###..#
          ..##$.^
          #......
      - name: Black-box testing
        note: What a proctor cannot see cannot fail.
        map: |
          #...$.#
          ..#^#E.
          ..N.#.$
          ..#.#O.
          #@....#
      - name: Rubber duck
        note: Take a colleague along. A proctor cannot see through one.
        map: |
          .@.C...N
          .$.##...
          .#$##.#.
          ...##...
          #..##..#
          ##...^##
      - name: Breakpoint
        note: When everything happens at once, stop the program.
        map: |
          #^#.....
          .$..#$#A
          .#..$.@.
          ....EE#.
          #..##.#.
          #.......
  - name: Copy constructors
    floors:
      - name: Shallow copy
        note: A mirror copies your step, left for right. A wall puts it out of step.
        map: |
          ......
          .####$
          ..M...
          #^##@#
      - name: Academic honesty
        note: It has copied your every move. Take one back, where it cannot.
        map: |
          ......#
          @#.##.M
          .#.#^.#
          ...##..
          $#$....
      - name: Pass by reference
        note: You cannot be in two places at once. Your copy can.
        map: |
          ...#$..
          .#....=
          .#####.
          @....#M
          ._.#$^.
      - name: Rule of three
        note: You, a copy and a copy of the copy.
        map: |
          #...$.#
          MM###..
          ...#...
          $..#...
          ^.###@.
      - name: Deep copy
        note: This one follows pointers, too.
        map: |
          .....#..
          $###.M.^
          .#1#$###
          .###1...
          ..C..#@.
  - name: Final exam
    needs: 44
    floors:
      - name: Closed book
        note: Eyes on your own gate.
        map: |
          ......@#
          .#....$.
          ...##.#.
          .#.##...
          _.=^C.#.
          #.W....$
      - name: Cumulative
        note: Yes, boxes are on the exam.
        map: |
          ##....##
          $..##@..
          .######.
          O..~..~.
          .$.^.M..
      - name: Graded on a curve
        note: Three skills go in. One comes out.
        map: |
          #..#$..#^
          #$.#.#@#$
          .C.....#S
          1#.~.1...
          ~#.#.#..#
          .#...#..#
      - name: Ten minutes left
        note: Do not panic. Shut the door on your copy.
        map: |
          .^.M#$##
          $.=>#.##
          #.###...
          @_.###..
          ........
      - name: Pencils down
        note: The Instructor is at the top of this ladder.
        map: |
          $C#...#$S
          #.#.#M#.#
          ^.#.#.#$@
          ....#.1..
          ..##1##..
