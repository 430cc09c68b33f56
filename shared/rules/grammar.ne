# Conditions and effects. In EBNF:
#
#   rule       = IF condition | DO effect ;
#   condition  = both, { "or", both } ;
#   both       = negation, { "and", negation } ;
#   negation   = "not", negation | "(", condition, ")" | test ;
#
# Each form in operators.ts is a rule for `test` or for `effect`, which parse.ts adds.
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
