# The command language. In EBNF:
#
#   command   = choice | go | apply | travel | look | examine | take | drop | sweep | fight | run
#             | drink | "oops", TOPIC | simple | objects ;
#   choice    = KEY ;
#   go        = "go" | verb, [ { PREPOSITION }, thing ] ;
#   apply     = verb, PREPOSITION, { PREPOSITION }
#             | verb, { PREPOSITION }, thing, PREPOSITION, { PREPOSITION }, [ thing ]
#             | verb, object, object
#             | verb, { PREPOSITION }, [ thing ], TOPIC
#             | verb, TOPIC, PREPOSITION, thing
#             | object, TOPIC ;
#   travel    = "go", TOPIC ;
#   look      = "look", [ "around" ] ;
#   examine   = ( "examine" | "look", "at" ), [ object ] | "look", object
#             | ( "examine" | "look", "at" ), place ;
#   take      = ( "take" | "get" | "pick", [ "up" ] ), [ objects ] | "pick", objects, "up"
#             | ( "take" | "get" ), several, ( "from" | "off" | "out" | "in" | "on" ), thing ;
#   drop      = ( "drop" | "put", "down" ), [ objects ] | "put", objects, "down"
#             | ( "drop" | "put" ), objects, "on", place
#             | ( "drop" | "put" ), several, ( "in" | "on" ), object ;
#   sweep     = "sweep", [ "up" ], [ place ], [ "with", object ] ;
#   fight     = "fight", [ object ] ;
#   run       = "run", [ "back" | "away" ] | [ "go" ], "back" ;
#   drink     = "drink", [ object ] ;
#   simple    = "inventory" | "stats" | "help" | "quit" | "again" | "undo" | "restart" | "hint"
#             | "exits" | "map" | "save" | "restore" | "verbose" | "brief" | "score" | "about" ;
#   verb      = [ "go", [ "to" ], [ "the" ] ], VERB | STOCK ;
#   thing     = objects | place ;
#   objects   = object | several ;
#   several   = list | "all", [ object | "but", ( object | list ) ] ;
#   list      = object, ( "and" | "," | ",", "and" ), ( object | list ) ;
#   object    = [ "the" ], ITEM | "it" ;
#   place     = [ "the" ], PLACE ;
#
# The lexer gives each word one class, from the story's vocabulary and the words that it has shown.
# VERB is a direction or a verb of the story's, and STOCK one that every story knows. A TOPIC is any
# words. ITEM and PLACE ("floor" and "room") are different terminals, so "sweep the broom" and
# "take the floor" have no parse. Objects on their own answer a question such as "Take what?".

@preprocessor esmodule
@{%
const lexer = { has: () => true };
const value = ([token]) => token.value;
const isOne = ({ all, nouns }) => !all && nouns.length === 1;
const handle = (verb, selection) => {
  if (selection === null) return [verb, null];
  return isOne(selection) ? [verb, selection.nouns[0]] : ['several', verb, selection];
};
const apply = (verb, noun, preposition, second) => ['apply', verb.value, noun, preposition, second];
// "Dig with spade" leaves open what is dug. A story's own verb has always taken it for its thing.
const withOne = ([verb, preposition, noun]) =>
  verb.type === 'stock' && preposition === 'with'
    ? apply(verb, null, preposition, noun)
    : ['go', verb.value, noun];
%}
@lexer lexer

command -> %key                                 {% ([key]) => ['choice', key.value] %}
         | "go"                                 {% () => ['go', null, null] %}
         | "go" %topic                          {% ([, place]) => ['travel', place.value] %}
         | sentence                             {% id %}
         | "look" "around":?                    {% () => ['look'] %}
         | examine place                        {% () => ['look'] %}
         | examine object:?                     {% ([, noun]) => ['examine', noun] %}
         | "look" object                        {% ([, noun]) => ['examine', noun] %}
         | take objects:?                       {% ([, chosen]) => handle('take', chosen) %}
         | "pick" objects "up"                  {% ([, chosen]) => handle('take', chosen) %}
         | ("take" | "get") several from thing  {% ([, chosen, , from]) => handle('take', { ...chosen, from }) %}
         | drop objects:?                       {% ([, chosen]) => handle('drop', chosen) %}
         | "put" objects "down"                 {% ([, chosen]) => handle('drop', chosen) %}
         | ("drop" | "put") objects "on" place  {% ([, chosen]) => handle('drop', chosen) %}
         | ("drop" | "put") several into        {% ([, chosen, into]) => handle('drop', { ...chosen, into }) %}
         | "sweep" "up":? place:? tool:?        {% ([, , place, tool]) => ['sweep', place, tool] %}
         | "fight" object:?                     {% ([, foe]) => ['fight', foe] %}
         | "run" ("back" | "away"):?            {% () => ['run'] %}
         | "go":? "back"                        {% () => ['run'] %}
         | "drink" object:?                     {% ([, noun]) => ['drink', noun] %}
         | "oops" %topic                        {% ([, word]) => ['oops', word.value] %}
         | simple                               {% ([[word]]) => [word.text] %}
         | objects                              {% ([chosen]) => ['answer', chosen] %}

sentence -> verb                            {% ([verb]) => ['go', verb.value, null] %}
          | verb how:? thing                {% withOne %}
          | verb how                        {% ([verb, how]) => apply(verb, null, how, null) %}
          | verb how:? thing how thing:?    {% ([verb, , noun, how, second]) => apply(verb, noun, how, second) %}
          | verb object object              {% ([verb, second, noun]) => apply(verb, noun, null, second) %}
          | verb how:? thing:? %topic       {% ([verb, , noun, topic]) => apply(verb, noun, 'about', topic.value) %}
          | verb %topic %preposition thing  {% ([verb, topic, , noun]) => apply(verb, noun, 'about', topic.value) %}
          | object %topic                   {% ([noun, topic]) => apply({ value: 'say' }, noun, 'about', topic.value) %}

simple  -> "inventory" | "stats" | "help" | "quit" | "again" | "undo" | "restart" | "hint"
         | "exits" | "map" | "save" | "restore" | "verbose" | "brief" | "score" | "about"
examine -> "examine" | "look" "at"
take    -> "take" | "get" | "pick" | "pick" "up"
drop    -> "drop" | "put" "down"
from    -> "from" | "off" | "out" | "in" | "on"

objects -> object                 {% ([noun]) => ({ all: false, nouns: [noun] }) %}
         | several                {% id %}
several -> list                   {% ([nouns]) => ({ all: false, nouns }) %}
         | "all"                  {% () => ({ all: true, nouns: [] }) %}
         | "all" object           {% ([, noun]) => ({ all: true, nouns: [], only: noun }) %}
         | "all" "but" nouns      {% ([, , nouns]) => ({ all: true, nouns }) %}

list  -> nouns ("and" | "," | "," "and") object {% ([nouns, , noun]) => [...nouns, noun] %}
nouns -> object {% ([noun]) => [noun] %}
       | list   {% id %}

thing  -> object  {% id %}
        | several {% () => 'all' %}
        | place   {% id %}
into   -> ("in" | "on") object {% ([[how], noun]) => [how.value, noun] %}
tool   -> "with" object  {% (d) => d[1] %}
object -> "the":? %item  {% (d) => d[1].value %}
        | "it"           {% value %}
place  -> "the":? %place {% (d) => d[1].value %}
how    -> %preposition:+ {% ([words]) => words.at(-1).value %}
verb   -> ("go" "to":? "the":?):? %verb {% (d) => d[1] %}
        | %stock                        {% id %}
