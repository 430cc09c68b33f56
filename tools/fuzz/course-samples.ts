// Samples of other programming courses' formats, and a story in other alphabets and punctuation.

export const QUIZ = `Sums
Half
What is half of three,
as a decimal?
-----
1.5: Code
a: b: Wrong
*: Half

Wrong
No.
-----
FORCED: Half

Code
Which sign is missing?
    if a ? b:
-----
&&: EXIT
north: Half
`;

export const TABLE = `1\tOn the quay\tGulls wheel.  A hatch leads down.
2\tIn the hold\tIt is wet.
3\t-\tYou are done.

1\tDOWN\t2/LAMP\tNORTH\t1
2\tUP\t1\t*\t3
3\tFORCED\t0

LAMP\ta storm lamp\t1
KEY\ta key\tPLAYER
`;

export const MARKUP = `<!DOCTYPE html><html><head><title>Quay</title><script>go()</script></head><body>
<object name="LAMP" description="a lamp" location="Quay" />
<room name="Quay" short="On the quay">Gulls &amp; <b>terns</b>.<p>A hatch.<pre> a
 b</pre><object name="KEY">a key</object><!-- <room name="X"> -->
<passage dir="NORTH" room="Hold" key="LAMP" /><passage dir="*" room="Ask"></room>
<room name="Hold">Wet.<passage dir="FORCED" room="EXIT" />
<question id="Ask">Well?<answer response="a" nextQuestion="Quay"></question>
<synonym word="LIGHT" definition="LAMP" /></body></html>`;

export const FOREIGN = `START｜ 桥，林、МОСТ｜ 你要a)过桥，还是（Ｂ）进树林，或者ｃ）走？
桥| START، 林| هل تريد أ) العبور، أم ب) الدخول؟
МОСТ| 桥, 林| Ты хочешь а) плыть, или ты хочешь б) идти?
林｜｜ 完。
`;
