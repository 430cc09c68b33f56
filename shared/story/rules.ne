# Conditions and effects. In EBNF:
#
#   rule       = IF condition | DO effect ;
#   condition  = both, { "or", both } ;
#   both       = negation, { "and", negation } ;
#   negation   = "not", negation | "(", condition, ")" | test ;
#   test       = "has", name | ("clean" | "visited" | "defeated"), name
#              | variable, [ COMPARISON, NUMBER ] ;
#   effect     = ("set" | "clear"), variable | ("give" | "remove"), name
#              | variable, ("+=" | "-=" | "="), NUMBER ;
#   name       = variable | NUMBER ;
#   variable   = WORD | QUOTED ;
#
# IF and DO are not written: the caller puts one in front to say which it wants.

@preprocessor esmodule
@{%
const lexer = { has: () => true };
const joined = (type) => ([first, rest]) =>
  rest.length === 0 ? first : { type, parts: [first, ...rest.map(([, part]) => part)] };
%}
@lexer lexer

rule -> %IF condition {% (d) => d[1] %}
      | %DO effect    {% (d) => d[1] %}

condition -> both ("or" both):*          {% joined('or') %}
both      -> negation ("and" negation):* {% joined('and') %}

negation -> "not" negation     {% ([, part]) => ({ type: 'not', part }) %}
          | "(" condition ")"  {% (d) => d[1] %}
          | test               {% id %}

test -> "has" name
          {% ([, item]) => ({ type: 'has', item }) %}
      | ("clean" | "visited" | "defeated") name
          {% ([[word], vertex]) => ({ type: word.text, vertex }) %}
      | variable
          {% ([variable]) => ({ type: 'compare', variable, operator: '!=', amount: 0 }) %}
      | variable %comparison number
          {% ([variable, sign, amount]) => ({ type: 'compare', variable, operator: sign.value, amount }) %}

effect -> "set" variable          {% ([, variable]) => ({ type: 'assign', variable, amount: 1 }) %}
        | "clear" variable        {% ([, variable]) => ({ type: 'assign', variable, amount: 0 }) %}
        | ("give" | "remove") name {% ([[word], item]) => ({ type: word.text, item }) %}
        | variable "=" number     {% ([variable, , amount]) => ({ type: 'assign', variable, amount }) %}
        | variable "+=" number    {% ([variable, , amount]) => ({ type: 'add', variable, amount }) %}
        | variable "-=" number    {% ([variable, , amount]) => ({ type: 'add', variable, amount: 0 - amount }) %}

name     -> variable {% id %} | %number {% ([token]) => token.value %}
variable -> %name   {% ([token]) => token.value %}
number   -> %number {% ([token]) => Number(token.value) %}
