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
