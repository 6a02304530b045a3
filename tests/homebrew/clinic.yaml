game: sixth-world
version: 1

archetypes:
  - id: night-doc
    name: Night Doc
    text: You patch people up after the clinics close.
    tags: [awakened]
    stats: [skilled, steady]
    look:
      Hands: [steady hands, stained hands]
      Eyes: [red eyes, kind eyes]
    gear: [commlink, bone-saw]
    choices:
      - {id: armor, label: Armor, count: 1, options: [lead-apron, lined-coat]}
    contacts: {count: 1, options: [Organlegger, Night nurse]}
    funds: 300
    moves: [triage]
    electives: 1
    bonds:
      - {kind: debt, text: carried me out of a burning clinic.}

moves:
  - id: triage
    name: Triage
    text: When you sort the living from the dying.
    source: night-doc
    roll: skilled
    strong:
      text: You know just what to do.
      does: [{do: heal, amount: 2, to: target}]
    weak:
      text: It costs you.
      picks: 1
    options:
      - {id: strain, text: Take 1 stun, does: [{do: hurt, what: stun}]}
      - {id: time, text: It takes too long}
  - id: bedside-manner
    name: Bedside Manner
    source: night-doc
    effects: [{modify: roll, add: 2, moves: [seduce-manipulate]}]
  - id: cold-hands
    name: Cold Hands
    text: You are hard to rattle.
    source: night-doc
    effects: [{modify: stat, add: 1, when: ["stat:steady"]}]

weapons:
  - {id: bone-saw, name: Bone Saw, price: 1200, damage: 1d8+1, tags: [melee, messy], range: [close]}

armor:
  - {id: lead-apron, name: Lead Apron, price: 400, armor: 3, tags: [worn]}

implants:
  - id: adrenal-pump
    name: Adrenal Pump
    price: 9000
    essence: 1
    effects: [{modify: roll, add: 1, moves: [gut-check]}]

threats:
  - id: organ-thief
    name: Organ Thief
    text: A smile and a cooler.
    wounds: 6
    moves: [Offer a drink, Vanish]
    attacks:
      - {name: Scalpel, damage: 1d4, range: [close], inflicts: poisoned}
    gm_notes: Works for the ripper.
