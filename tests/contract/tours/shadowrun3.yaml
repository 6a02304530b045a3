# Carries on from the sample, with each command that it does not use.

- Gantry: {dodge: {pool_dice: 2, faces: 4 1}}
- Gantry: {reroll: {roll: $roll, faces: "2"}}
- Gantry: {resist: {faces: 5 1 1 1 2 2 3 3 4}}
- Gantry: {buy-success: {roll: $roll}}
- Gantry: {settle: {}}
- Gantry: {nudge: {path: armor, by: 1}}
- Gantry: {remove: {path: "gear/#@Delivery van"}}
- Gantry: {mark: {what: physical, by: 7}}
- Gantry: {stabilize: {}}
- Gantry: {hand-of-god: {step: ask}}
- Latchkey: {test: {trait: charisma, faces: 1 1 1}}
- Latchkey: {avoid-botch: {roll: $roll}}
- Latchkey: {mark-pool: {pool: combat, by: -1}}
- Latchkey: {refresh: {what: karma}}
- Latchkey: {karma: {way: earn, amount: 8}}
- Latchkey: {suffer: {power: 6, level: M}}
- Latchkey: {call-off: {}}

- Fixer: {haggle: {against: $Latchkey, side: sell, price: 500, faces: 4 4 1 1 2 2}}
- Latchkey: {answer: {faces: 5 1}}
- Fixer: {call-off: {"on": $Latchkey}}
- Fixer: {edit: {path: look, value: Under the table.}}
- Fixer: {nudge: {path: armor, by: 1}}
- Fixer: {add: {path: gear, name: Briefcase}}
- Fixer: {remove: {path: "gear/#@Briefcase"}}
- Fixer: {karma: {way: earn, amount: 30}}
- Fixer: {test: {trait: body, faces: 1 1 1}}
- Fixer: {avoid-botch: {roll: $roll}}
- Fixer: {suffer: {power: 6, level: M, form: ranged}}
- Fixer: {dodge: {pool_dice: 2, faces: 4 1}}
- Fixer: {reroll: {roll: $roll, faces: "5"}}
- Fixer: {buy-success: {roll: $roll}}
- Fixer: {mark-pool: {pool: karma, by: -1}}
- Fixer: {refresh: {what: pools}}
- Fixer: {acted: {}}
- Fixer: {mark: {what: stun, by: 2}}
- Fixer: {wound: {level: D}}
- Fixer: {stabilize: {}}
- Fixer: {hand-of-god: {step: allow}}

- Scene: {next: {}}
- Scene: {new-turn: {npcs_roll: false}}
- Scene: {roll-for: {}}
- Scene: {new-turn: {}}
- Scene: {end-combat: {}}

- Draft: {take-sample: {sample: mage}}
