# The commands that the sample campaign does not run.

# A nonlethal exchange, answered by an equal feat, each way round.
- Terry: {attack: {target: $Gary Ganger, manner: nonlethal, faces: "---0"}}
- Terry: {answer-offer: {roll: $roll}}
- Terry: {invoke: {roll: $roll, aspect: aspects0}}
- Gary Ganger: {defend: {faces: "----"}}
- Gary Ganger: {answer-offer: {roll: $roll}}
- Gary Ganger: {invoke: {roll: $roll, aspect: aspects0}}
- Gary Ganger: {dismiss: {}}
- Terry: {suffer: {slot: minor, name: Feeling Overmatched, kind: social}}
- Terry: {attack: {target: $Gary Ganger, manner: nonlethal, faces: "++00"}}
- Gary Ganger: {defend: {rolls: false}}
- Terry: {even-the-score: {roll: $roll, slot: minor}}
- Contract Sniper: {suffer: {slot: minor, name: That Was Too Close, kind: social}}
- Contract Sniper: {attack: {target: $Terry, manner: nonlethal, faces: "0000"}}
- Terry: {defend: {rolls: false}}
- Contract Sniper: {even-the-score: {roll: $roll, slot: minor}}

# A shift traded for a boost, each way round.
- Terry: {attack: {target: $Gary Ganger, faces: "++00"}}
- Gary Ganger: {defend: {rolls: false}}
- Terry: {ease-off: {roll: $roll}}
- Gary Ganger: {dismiss: {}}
- Gary Ganger: {attack: {target: $Terry, faces: "0000"}}
- Terry: {defend: {rolls: false}}
- Gary Ganger: {ease-off: {roll: $roll}}
- Terry: {dismiss: {}}

# Virtual stress, and hits from nobody.
- Terry: {take-hit: {shifts: 2, manner: virtual}}
- Terry: {absorb: {}}
- Terry: {disturb: {pay: true}}
- Terry: {take-hit: {shifts: 2}}
- Terry: {dismiss: {}}
- Gary Ganger: {take-hit: {shifts: 2, manner: virtual}}
- Gary Ganger: {absorb: {}}
- Gary Ganger: {disturb: {}}

# The turn order and the situation.
- Sable: {add-situation: {name: Spilled Noodles, free: 1}}
- Scene: {free-invokes: {aspect: "@Spilled Noodles", side: gm, by: 1}}
- Scene: {remove-situation: {aspect: "@Spilled Noodles"}}
- Sable: {free-invokes: {aspect: "@Rolling Fog", side: crew, by: 1}}
- Sable: {remove-situation: {aspect: "@Rolling Fog"}}
- Scene: {gm-fate: {by: 1}}
- Scene: {steal: {who: $Sable}}
- Scene: {favour: {who: $Sable}}
- Scene: {end-steal: {who: $Sable}}
- Scene: {end-conflict: {}}

# A character's upkeep.
- Sable: {mark: {track: physical, by: -1, edge_only: true}}
- Sable: {fate-points: {by: 1, compel: aspects1}}
- Sable: {recover: {slot: minor, treated: true}}
- Sable: {set-condition: {condition: "@Wanted", marked: true}}
- Sable: {reload: {weapon: "@Submachine gun"}}
- Sable: {wear: {armor: "@Lined coat", stowed: true}}
- Sable: {remove: {path: weapons/#@Katana}}
- Sable: {concede: {}}
- Sable: {set-standing: {}}
- Sable: {rest: {span: scene}}

# An NPC's.
- Gary Ganger: {edit: {path: professional, value: severe}}
- Gary Ganger: {nudge: {path: skills/#@Bod/rating, by: 1}}
- Gary Ganger: {add: {path: conditions, name: High}}
- Gary Ganger: {set-condition: {condition: "@High", marked: true}}
- Gary Ganger: {remove: {path: conditions/#@High}}
- Gary Ganger: {roll: {skill: Move, action: advantage, aspect: Behind a Dumpster, difficulty: 1, faces: "0000"}}
- Gary Ganger: {place: {roll: $roll}}
- Gary Ganger: {attack: {weapon: "@Heavy pistol", faces: "----"}}
- Gary Ganger: {reload: {weapon: "@Heavy pistol"}}
- Gary Ganger: {mark: {track: physical, by: 1}}
- Gary Ganger: {fate-points: {by: 1}}
- Gary Ganger: {suffer: {slot: minor, name: Split Lip}}
- Gary Ganger: {recover: {slot: minor}}
- Gary Ganger: {concede: {}}
- Gary Ganger: {set-standing: {}}

- Draft: {take-sample: {sample: mage}}
