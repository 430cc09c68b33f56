# Conditions and effects. In EBNF:
#
#   rule       = IF condition | DO effect ;
#   condition  = both, { "or", both } ;
#   both       = negation, { "and", negation } ;
#   negation   = "not", negation | "(", condition, ")" | test ;
#   expression = product, { ( "+" | "-" ), product } ;
#   product    = factor, { ( "*" | "/" ), factor } ;
#   factor     = operand | "roll", operand, "to", operand ;
#   operand    = NUMBER | NAME | "(", expression, ")" ;
#
# Each form in operators.ts is a rule for `test` or for `effect`, which parse.ts adds.
# IF and DO are not written: the caller puts one in front to say which it wants.

@preprocessor esmodule
@{%
const lexer = { has: () => true };
const joined = (type) => ([first, rest]) =>
  rest.length === 0 ? first : { type, parts: [first, ...rest.map(([, part]) => part)] };
const sum = ([left, [sign], right]) => ({ sign: sign.text, of: [left, right] });
// `gold*2`, `1.5` and `2d6` are each one name, but nobody means a counter by them.
const counter = ([{ text, value }], _, reject) =>
  /[*/]|^-?([.\d]|$)/.test(text || 'quoted') ? reject : { variable: value };
%}
@lexer lexer

rule -> %IF condition {% (d) => d[1] %}
      | %DO effect    {% (d) => d[1] %}

condition -> both ("or" both):*          {% joined('or') %}
both      -> negation ("and" negation):* {% joined('and') %}

negation -> "not" negation     {% ([, part]) => ({ type: 'not', part }) %}
          | "(" condition ")"  {% (d) => d[1] %}
          | test               {% id %}

expression -> expression ("+" | "-") product {% sum %}
            | product                        {% id %}
product    -> product ("*" | "/") factor     {% sum %}
            | factor                         {% id %}
factor     -> "roll" operand "to" operand    {% ([, low, , high]) => ({ sign: 'roll', of: [low, high] }) %}
            | operand                        {% id %}
operand    -> %number                        {% ([{ value }]) => Number(value) %}
            | %name                          {% counter %}
            | "(" expression ")"             {% (d) => d[1] %}
