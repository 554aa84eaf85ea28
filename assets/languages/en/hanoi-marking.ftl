hanoi-read-letters = pegs as letters
hanoi-read-from-1 = pegs numbered from 1
hanoi-read-from-0 = pegs numbered from 0
hanoi-read-names = pegs by name
hanoi-read-initials = pegs by their names' initials
hanoi-read-xyz = pegs as X, Y and Z
hanoi-read-sides = disks that go left or right
hanoi-other-pegs = the run at line { $line } moves a tower between other pegs; hand in one run
hanoi-other-size = it moves a tower of { $size } disks, but the one that was set has { $set }
hanoi-other-target = it builds the tower on peg { $built }, not on peg { $target }
hanoi-strange-peg = it names a peg that is not there; there are { $pegs }
hanoi-not-on-top = disk { $named } is not on top of peg { $peg }

hanoi-goal-not-marked = the marker takes boards whose disks all end on one peg, not goal=
