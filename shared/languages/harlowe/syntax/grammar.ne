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
const assign = (target, value, word) =>
  target.type === 'typed'
    ? { type: 'assign', target: target.operand, datatype: target.datatype, value, word }
    : { type: 'assign', target, value, word };
const negative = (operand) => typeof operand.value === 'number' ? literal(-operand.value) : { type: 'negative', operand };
// A lambda has each clause once, names only temporary variables, and has nothing beside a `when`.
const lambda = (own, clauses) => {
  const { making, when, where = when, via } = Object.fromEntries(clauses);
  const [name, total] = [own, making].map((each) => each ? (each.operand ?? each).name ?? '' : null);
  const isSound = new Set(clauses.map(([word]) => word)).size === clauses.length
    && [name, total].every((each) => each === null || each.startsWith('_'))
    && (name === null || name !== total) && !(when && (own || clauses.length > 1));
  return isSound ? { type: 'lambda', name, nameType: own?.datatype, total, totalType: making?.datatype, where, via, isWhen: when && true } : null;
};
const call = ({ value, text }, args) => ({ type: 'call', name: value, written: text, args });
%}
@lexer lexer

whole -> atom {% id %}

values -> value               {% ([value]) => ({ value }) %}
        | values %comma value {% ([before, , value]) => ({ before, value }) %}

value -> term            {% id %}
       | term %to term   {% ([target, , value]) => assign(target, value, 'to') %}
       | term %into term {% ([value, , target]) => assign(target, value, 'into') %}

term -> logic                      {% id %}
      | typed                      {% id %}
      | %spread logic              {% unary('spread') %}
      | %bind owned                {% ([{ text }, operand]) => ({ type: 'bind', operand, isTwoWay: text[0] === '2' }) %}
      | %each parameter clause:*   {% ([, own, clauses], _at, reject) => lambda(own, clauses) ?? reject %}
      | parameter:? clause:+       {% ([own, clauses], _at, reject) => lambda(own, clauses) ?? reject %}

typed     -> owned %typed owned {% ([datatype, , operand]) => ({ type: 'typed', datatype, operand }) %}
parameter -> typed              {% id %}
           | %variable          {% named('variable') %}
clause    -> %clause logic      {% ([{ value }, body]) => [value, body] %}
           | %making parameter  {% ([, total]) => ['making', total] %}

logic      -> logic %logic equality                 {% binary %}
            | equality                              {% id %}
equality   -> equality %equality containing         {% binary %}
            | %equality containing                  {% ofIt %}
            | containing                            {% id %}
containing -> containing %containing typing         {% binary %}
            | %containing typing                    {% ofIt %}
            | typing                                {% id %}
typing     -> typing %typing matching               {% binary %}
            | %typing matching                      {% ofIt %}
            | matching                              {% id %}
matching   -> matching %matching inequality         {% binary %}
            | %matching inequality                  {% ofIt %}
            | inequality                            {% id %}
inequality -> inequality %inequality sum            {% binary %}
            | %inequality sum                       {% ofIt %}
            | sum                                   {% id %}
sum        -> sum %sign product                     {% binary %}
            | product                               {% id %}
product    -> product %product signed               {% binary %}
            | signed                                {% id %}
signed     -> %not signed                           {% unary('not') %}
            | %sign signed                          {% ([{ value }, operand]) => negative(value === '+' ? negative(operand) : operand) %}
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
      | %open value %close           {% ([, value]) => value.type === 'binary' ? { ...value, isBracketed: true } : value %}
      | %call %close                 {% ([name]) => call(name, []) %}
      | %call values %comma:? %close {% ([name, last]) => {
          // A list that is copied at each comma would be quadratic.
          const args = [];
          for (let each = last; each; each = each.before) args.push(each.value);
          return call(name, args.reverse());
        } %}
