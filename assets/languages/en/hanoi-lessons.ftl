hanoi-recursion = Recursion
hanoi-recursion-summary = The Tower of Hanoi with its call stack and call tree

hanoi-ready-many-pegs = This recursion uses only one spare peg at a time; with all { $pegs } pegs, fewer moves may do. The goal is { $target }.
hanoi-ready-general = From any position: deal with the largest disk, and trust the recursion with the rest. The goal is { $target }.
hanoi-ready-one = One disk is the base case: it goes straight to { $target }.
hanoi-ready =
    To move { $disks ->
        [one] { $disks } disk
       *[other] { $disks } disks
    } to { $target }: move the smaller ones aside, move the largest, and bring them back. { click-capital } a disk to start it elsewhere.
hanoi-smaller-disks =
    { $disks ->
        [one] disk 1
       *[other] the { $disks } smaller disks
    }
hanoi-call-clear = To free disk { $freed }, { $smaller } must be on { $to }, out of the way.
hanoi-call-first =
    To free disk { $freed }, first move { $disks ->
        [one] { $disks } disk
       *[other] { $disks } disks
    } out of the way, to { $to }.
hanoi-call-second =
    Disk { $placed } is in place. Now bring { $disks ->
        [one] { $disks } disk
       *[other] { $disks } disks
    } from { $from } back on top, to { $to }.
hanoi-call-skip = Disk { $freed } is on { $to } already, so only { $smaller } must follow.
hanoi-call =
    Call { $call }: move { $disks ->
        [one] { $disks } disk
       *[other] { $disks } disks
    } to { $to }.
hanoi-moved = Move { $number }: nothing is on disk { $disk }, so it goes from { $from } to { $to }.
hanoi-returned = { $call } is finished. Back in { $caller }.
hanoi-done =
    Done, in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
hanoi-done-tower =
    Done, in 2^{ $disks } - 1 = { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }: each disk doubles the work, plus one.
count-of-total = { $count }/{ $total }
counter-moves = Moves
counter-calls = Calls
counter-depth = Depth
hanoi-peg-choice = Peg { $peg }
hanoi-above-one = disk 1
hanoi-above-two = disks 1 and 2
hanoi-above-many = disks 1 to { $disks }
hanoi-question = To free disk { $freed }, where must { $above } go?
hanoi-call-tree = Call tree
hanoi-call-stack = Call stack, newest first

hanoi-no-base-start = The test for one disk is gone. When will the calls stop?
hanoi-swapped-start = The first call has its last two pegs swapped. Where will the small disks go?
hanoi-overflow = Stack overflow: { $depth } calls deep, and not one disk has moved.
hanoi-broken-call =
    Call { $call }.{ $is_absurd ->
        [yes] {" "}There is no such tower, but nothing stops it.
       *[no] {""}
    }
hanoi-broken-move = The program breaks the rules: { $reason }.
hanoi-broken-moved = A disk moves from { $from } to { $to }.
hanoi-broken-returned = { $call } returns.
hanoi-broken-question = Will the next step move a disk?
hanoi-stack-room = Room on the stack

hanoi-graph-start = Each of the { $count } points is a position, and each line a move. Green is the goal.
hanoi-graph-wave =
    { $newest ->
        [one] { $newest } position
       *[other] { $newest } positions
    } { $newest ->
        [one] is
       *[other] are
    } { $wave ->
        [one] { $wave } move
       *[other] { $wave } moves
    } from the goal.
hanoi-graph-reached =
    The wave has reached the start: it is { $wave ->
        [one] { $wave } move
       *[other] { $wave } moves
    } from the goal.
hanoi-graph-done =
    Done, in { $wave ->
        [one] { $wave } move
       *[other] { $wave } moves
    }: no way is shorter.
hanoi-graph-move = Move from { $from } to { $to }, which leaves { $left } to go.
counter-reached = Reached
counter-yours = Yours, in red
hanoi-graph-question = Which move leads nearer the goal?
hanoi-graph-caption = Every position

hanoi-break-base = No base case
hanoi-break-pegs = Swapped pegs
hanoi-graph = The state graph
hanoi-graph-summary = Every position of the towers, and the shortest way through them

hanoi-resumes = { $call } then { $line }
