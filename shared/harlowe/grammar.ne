# What stands between a Harlowe macro's brackets. Each rule binds more tightly than the one above.

@preprocessor esmodule
@{%
const lexer = { has: () => true };
const literal = (value) => ({ type: 'literal', value });
const IT = { type: 'it' };
const binary = ([left, { value }, right]) => ({ type: 'binary', operator: value, left, right });
const ofIt = ([sign, right]) => binary([IT, sign, right]);
const unary = (type) => ([, operand]) => ({ type, operand });
const named = (type) => ([{ value }]) => ({ type, name: value });
const property = (owner, key) => ({ type: 'property', owner, key });
const assign = (target, value, word) => ({ type: 'assign', target, value, word });
const lambda = (name, clause) => ({ type: 'lambda', name: name?.value ?? null, ...clause });
const call = ({ value, text }, args) => ({ type: 'call', name: value, written: text, args });
%}
@lexer lexer

whole -> atom {% id %}

values -> value               {% ([value]) => ({ value }) %}
        | values %comma value {% ([before, , value]) => ({ before, value }) %}

value -> logic                      {% id %}
       | logic %to logic            {% ([target, , value]) => assign(target, value, 'to') %}
       | logic %into logic          {% ([value, , target]) => assign(target, value, 'into') %}
       | %spread logic              {% unary('spread') %}
       | %bind owned                {% unary('bind') %}
       | %each %variable            {% ([, name]) => lambda(name) %}
       | %each:? %variable:? clause {% ([, name, clause]) => lambda(name, clause) %}

clause -> %where logic            {% ([, where]) => ({ where }) %}
        | %via logic              {% ([, via]) => ({ via }) %}
        | %where logic %via logic {% ([, where, , via]) => ({ where, via }) %}

logic      -> logic %logic equality                 {% binary %}
            | equality                              {% id %}
equality   -> equality %equality containing         {% binary %}
            | %equality containing                  {% ofIt %}
            | containing                            {% id %}
containing -> containing %containing inequality     {% binary %}
            | %containing inequality                {% ofIt %}
            | inequality                            {% id %}
inequality -> inequality %inequality sum            {% binary %}
            | %inequality sum                       {% ofIt %}
            | sum                                   {% id %}
sum        -> sum %sign product                     {% binary %}
            | product                               {% id %}
product    -> product %product signed               {% binary %}
            | signed                                {% id %}
signed     -> %not signed                           {% unary('not') %}
            | %sign signed                          {% ([{ value }, operand]) => value === '+' ? operand : typeof operand.value === 'number' ? literal(-operand.value) : { type: 'negative', operand } %}
            | owned                                 {% id %}
owned      -> %nameOf owned                         {% ([{ value }, owner]) => property(owner, literal(value)) %}
            | owner %of owned                       {% ([key, , owner]) => property(owner, key) %}
            | owner                                 {% id %}
owner      -> owner %ownName                        {% ([owner, { value }]) => property(owner, literal(value)) %}
            | owner %owns atom                      {% ([owner, , key]) => property(owner, key) %}
            | atom                                  {% id %}

atom -> %number                      {% ([{ value }]) => literal(Number(value)) %}
      | %string                      {% ([{ value }]) => literal(value) %}
      | %boolean                     {% ([{ value }]) => literal(value === 'true') %}
      | %variable                    {% named('variable') %}
      | %hooks                       {% named('hooks') %}
      | %datatype                    {% named('datatype') %}
      | %colour                      {% named('colour') %}
      | %unknown                     {% named('unknown') %}
      | %it                          {% () => IT %}
      | %open logic %close           {% (d) => d[1] %}
      | %call %close                 {% ([name]) => call(name, []) %}
      | %call values %comma:? %close {% ([name, last]) => {
          // A list that is copied at each comma would be quadratic.
          const args = [];
          for (let each = last; each; each = each.before) args.push(each.value);
          return call(name, args.reverse());
        } %}
