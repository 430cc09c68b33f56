# title: The Last Ferry
# show: coins

VAR coins = 2

-> quay

// A knot is a page. A choice with * can be taken once, and one with + again and again.
=== quay ===
{The last ferry is at the quay, with its lamp lit.|The ferryman looks at his watch.}
* [Buy hot chestnuts] -> stall
* [Help to coil the rope]
    It is cold, wet work, and he gives you a coin for it.
    ~ coins++
    -> quay
+ {coins >= 2} [Pay two coins and go aboard] -> crossing
+ [Go round by the bridge] -> bridge

=== stall ===
A coin buys a paper bag, almost too hot to hold.
~ coins--
-> quay

=== crossing ===
~ coins -= 2
The town slides away behind you.
* {stall} [Share the chestnuts]
    The ferryman eats three, and lets you steer.
* [Watch the water]
    Something large keeps pace with the boat, and then thinks better of it.
- You are home before the kettle is cold.
-> END

=== bridge ===
It is six miles. {stall:At least your hands are warm.|You count every one.}
-> END
