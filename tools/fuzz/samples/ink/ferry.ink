# title: The Ferry
# show: coins, bag
INCLUDE hold.ink
EXTERNAL bell(times)
CONST FARE = 2
VAR coins = 3
VAR next = -> quay
LIST bag = (rope), lamp
TODO: name the boat
-> next
=== quay ===
# IMAGE: quay.png
{The|The same} <b>ferry</b> waits{~| and rocks}. /* unseen */ <>
<- gulls
* (paid) {coins >= FARE} Pay {coins > 2:gladly}[.] the fare. -> pay(coins) -> deck
+ [Roll] {RANDOM(1, 6) / 2.0} -> quay
* -> END
= gulls
+ Feed the gulls
  - - They {&wheel|cry}. -> quay
=== pay(ref purse) ===
~ purse -= FARE
~ bag += lamp
->->
=== deck ===
{
- bag ? lamp and quay.paid: You have {twice(coins)}. -> hold
- else: {bell(1)} -> DONE
}
=== function twice(n) ===
~ return n * 2
