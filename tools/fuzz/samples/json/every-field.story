{
 "$story": {
  "start": "A",
  "synonyms": {
   "nab": "take"
  },
  "hero": {
   "damage": [
    1,
    2
   ],
   "potions": 1,
   "levelUp": {
    "hp": 1
   }
  },
  "droppable": true,
  "actions": [
   {
    "verb": "hum",
    "do": [
     "give broom"
    ]
   },
   {
    "verb": "say",
    "topic": [
     "home",
     "back door"
    ],
    "if": "not at A",
    "to": "A"
   }
  ],
  "everyTurn": [
   {
    "if": "lamp is on",
    "do": [
     "oil -= 1",
     {
      "if": "oil == 0",
      "say": "It dies.",
      "do": [
       "switch lamp off"
      ]
     }
    ]
   },
   {
    "if": "oil == 0",
    "say": "Away.",
    "to": "A",
    "once": true
   }
  ]
 },
 "$items": {
  "key": {
   "description": "a key with a star",
   "aliases": [
    "iron"
   ],
   "carried": true
  },
  "hook": {
   "text": "Bent.",
   "fixed": true,
   "droppable": false
  },
  "chest": {
   "fixed": true,
   "container": true,
   "open": false,
   "locked": true,
   "key": "key",
   "items": [
    "tray"
   ]
  },
  "tray": {
   "supporter": true,
   "items": [
    "lamp"
   ]
  },
  "lamp": {
   "light": true,
   "on": false
  },
  "coat": {
   "wearable": true,
   "worn": true,
   "carried": true
  },
  "gate": {
   "open": false
  },
  "cat": {
   "route": [
    "A",
    "B"
   ]
  }
 },
 "$counters": {
  "gold": {
   "start": 2,
   "min": 0,
   "max": 9,
   "show": "Gold"
  },
  "die": {},
  "oil": {
   "start": 2,
   "min": 0
  }
 },
 "$map": [
  [
   "A",
   "B"
  ]
 ],
 "A": {
  "text": "a) go with {gold}",
  "do": [
   "die = roll 1 to 3"
  ],
  "items": [
   "key",
   "broom",
   "potion",
   "hook",
   "chest"
  ],
  "dirty": true,
  "details": [
   {
    "if": "not (lit or gold > 1)",
    "text": "Dark."
   },
   {
    "once": true,
    "text": "New."
   }
  ],
  "adjacent": [
   "B",
   {
    "to": null,
    "verb": "out",
    "if": "has key and clean A",
    "do": [
     "gold += 1"
    ]
   },
   {
    "to": "C",
    "verb": "down",
    "if": "lit",
    "locked": "Not yet.",
    "say": "Down.",
    "once": true
   },
   {
    "to": "C",
    "verb": "in",
    "if": "gold >= die * 2",
    "do": [
     "gold -= die",
     "hp -= 1"
    ],
    "intended": true
   },
   {
    "verb": "west",
    "to": "B",
    "through": "gate",
    "if": "coat is worn or lamp in tray"
   }
  ],
  "actions": [
   {
    "verb": "rub",
    "item": "key",
    "say": "Ooh.",
    "do": [
     "set lit"
    ]
   },
   {
    "verb": [
     "hang",
     "put"
    ],
    "item": "key",
    "target": "hook",
    "once": true,
    "do": [
     "put key here"
    ]
   },
   {
    "verb": "drop",
    "item": "broom",
    "do": [
     "put broom at C"
    ]
   }
  ]
 },
 "B": {
  "short": "Den",
  "monster": [
   {
    "name": "rat",
    "hp": 2,
    "damage": [
     1,
     2
    ],
    "text": "Fat.",
    "drops": [
     "key"
    ],
    "do": [
     "hero.damage += 1"
    ]
   }
  ],
  "ending": "win"
 },
 "C": {
  "dark": "not key at C",
  "actions": [
   {
    "verb": "*",
    "say": "Bump."
   }
  ],
  "adjacent": [
   {
    "to": "A",
    "verb": "up"
   }
  ]
 }
}
