steps =
    { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }

gave-up-at-time-limit = gave up at the time limit of { $seconds } seconds
