slide-other-goal = it reaches another goal than the one that was set

slide-goal-not-one-board = the goal on line { $line } is not one board; write its rows, or put # before it
slide-taken-for-notes = the boards from line { $line } on end in the goal, so they are taken for notes on the board on line { $start }; to have one solved, put its size above it
slide-goal-without-start = the goal on line { $line } has no starting board; give it one
slide-goal-of-other-size = the goal on line { $line } is not the size of the board on line { $start }; mend one
slide-numbers-left-over = the numbers on line { $line } are left over; remove them, or complete their board

slide-too-many-numbers = a file of sliding boards can hold at most a million numbers; split it
slide-stray-line = line { $line }, "{ $text }", is not part of a board; mend it, or put # before it

slide-too-many-boards = the file holds over a million boards; print only the path
slide-denial-and-moves = line { $line } says that there is no solution, but the file also holds moves

slide-joined-problems = line { $line } begins another problem before this one is solved; hand in this board's moves alone
slide-read-gap = the directions in which the gap moves
slide-read-tile = the directions in which the tiles move
slide-read-numbers = the numbers of the tiles
slide-gap-misses-tile = the gap doesn't meet tile { $named } by moving { $way }
slide-tile-cannot-slide = tile { $named } can't slide { $way } into the gap
slide-gap-at-edge = the gap is at the edge, and can't move { $way }
slide-no-tile-to-slide = no tile can slide { $way } into the gap

slide-read-forwards = whole boards, one after another
slide-read-backwards = whole boards, from the goal back
slide-board-faulty = this board does not hold each tile once
slide-board-jumps = this board is not one slide away from the one before
slide-trace = the boards around line { $line } are a search's trace, not a path; print the path
slide-another-start = the answer starts from the board on line { $line }, which is not the one that was set

slide-goal-faulty = the goal on line { $line } must have each tile once

slide-walls-not-marked = the marker can't read boards with walls
