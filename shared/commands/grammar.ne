# The command language. In EBNF:
#
#   command   = choice | go | look | examine | take | drop | sweep | fight | run | drink
#             | "inventory" | "stats" | "help" | "quit" | "again" | "undo" | "restart" | "hint"
#             | objects ;
#   choice    = KEY ;
#   go        = "go" | [ "go", [ "to" ], [ "the" ] ], VERB, [ [ PREPOSITION ], object ] ;
#   look      = "look", [ "around" ] ;
#   examine   = ( "examine" | "look", "at" ), [ object ] | "look", object
#             | ( "examine" | "look", "at" ), place ;
#   take      = ( "take" | "get" | "pick", [ "up" ] ), [ objects ] | "pick", objects, "up" ;
#   drop      = ( "drop" | "put", "down" ), [ objects ] | "put", objects, "down" ;
#   sweep     = "sweep", [ "up" ], [ place ], [ "with", object ] ;
#   fight     = "fight", [ object ] ;
#   run       = "run", [ "back" | "away" ] | [ "go" ], "back" ;
#   drink     = "drink", [ object ] ;
#   objects   = list | "all", [ "but", list ] ;
#   list      = object, { ( "and" | "," | ",", "and" ), object } ;
#   object    = [ "the" ], ITEM | "it" ;
#   place     = [ "the" ], PLACE ;
#
# The lexer gives each word one class, from the story's vocabulary. ITEM and PLACE ("floor" and
# "room") are different terminals, so "sweep the broom" and "take the floor" have no parse.
# Objects on their own are the answer to a question such as "Take what?".

@preprocessor esmodule
@{%
const lexer = { has: () => true };
const value = ([token]) => token.value;
const handle = (verb, selection) => {
  if (selection === null) return [verb, null];
  if (!selection.all && selection.nouns.length === 1) return [verb, selection.nouns[0]];
  return ['several', verb, selection];
};
%}
@lexer lexer

command -> %key                                 {% ([key]) => ['choice', key.value] %}
         | "go"                                 {% () => ['go', null, null] %}
         | ("go" "to":? "the":?):? verb target:? {% ([, verb, noun]) => ['go', verb, noun] %}
         | "look" "around":?                    {% () => ['look'] %}
         | examine place                        {% () => ['look'] %}
         | examine object:?                     {% ([, noun]) => ['examine', noun] %}
         | "look" object                        {% ([, noun]) => ['examine', noun] %}
         | take objects:?                       {% ([, chosen]) => handle('take', chosen) %}
         | "pick" objects "up"                  {% ([, chosen]) => handle('take', chosen) %}
         | drop objects:?                       {% ([, chosen]) => handle('drop', chosen) %}
         | "put" objects "down"                 {% ([, chosen]) => handle('drop', chosen) %}
         | "sweep" "up":? place:? tool:?        {% ([, , place, tool]) => ['sweep', place, tool] %}
         | "fight" object:?                     {% ([, foe]) => ['fight', foe] %}
         | "run" ("back" | "away"):?            {% () => ['run'] %}
         | "go":? "back"                        {% () => ['run'] %}
         | "drink" object:?                     {% ([, noun]) => ['drink', noun] %}
         | simple                               {% ([[word]]) => [word.text] %}
         | objects                              {% ([chosen]) => ['answer', chosen] %}

simple  -> "inventory" | "stats" | "help" | "quit" | "again" | "undo" | "restart" | "hint"
examine -> "examine" | "look" "at"
take    -> "take" | "get" | "pick" | "pick" "up"
drop    -> "drop" | "put" "down"

objects -> list             {% ([nouns]) => ({ all: false, nouns }) %}
         | "all"            {% () => ({ all: true, nouns: [] }) %}
         | "all" "but" list {% ([, , nouns]) => ({ all: true, nouns }) %}

list -> object                              {% ([noun]) => [noun] %}
      | list ("and" | "," | "," "and") object {% ([nouns, , noun]) => [...nouns, noun] %}

target -> %preposition:? object {% (d) => d[1] %}
tool   -> "with" object         {% (d) => d[1] %}
object -> "the":? %item         {% (d) => d[1].value %}
        | "it"                  {% value %}
place  -> "the":? %place        {% (d) => d[1].value %}
verb   -> %verb                 {% value %}
