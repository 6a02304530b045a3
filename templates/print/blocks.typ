// Draws a game's blocks, as dossiers/printing/blocks.py describes them.

#import "type.typ": *
#import "hexes.typ": hexes

#let row-sides = (large: 16pt, round: 12pt, small: 10pt)
#let longest-beside-a-name = 10
#let longest-beside-a-label = 15

// No box is inked solid, so that a pencil can still strike it out.
#let mark(state, side, radius) = {
  let stroke = (thickness: side / 10, cap: "round")
  let (near, far) = (side * 0.2, side * 0.8)
  if state in ("crossed", "slashed") { place(line(start: (near, far), end: (far, near), stroke: stroke)) }
  if state == "crossed" { place(line(start: (near, near), end: (far, far), stroke: stroke)) }
  if state == "dotted" {
    place(center + horizon, rect(width: side * 0.42, height: side * 0.42, radius: radius, fill: black))
  }
}

#let tick-box(state, side: row-sides.small, radius: 0pt) = {
  let stroke = if state == "gone" { (paint: quiet, thickness: 0.6pt, dash: "dotted") } else { outline }
  box(width: side, height: side, radius: radius, stroke: stroke, baseline: 1.5pt, mark(state, side, radius))
}

#let boxes(track, sides: row-sides) = {
  let side = sides.at(track.shape)
  let each = tick-box.with(side: side, radius: if track.shape == "round" { 50% } else { 0pt })
  track.boxes.map(each).join(h(1.6pt + side / 12, weak: true))
}

#let track-heading(track) = [#capitals(track.label) #text(size: 7.5pt, track.at("caption", default: ""))]

#let chip(body) = box(stroke: 0.6pt, inset: (x: 3pt), outset: (y: 3pt), body)

// A name with its figures at the right. It never breaks, so neither does a track in it.
#let headline(name, figures, below: none, sticky: false) = block(breakable: false, sticky: sticky, {
  let figures = figures.filter(each => each != none)
  if figures == () { name } else {
    grid(columns: (1fr, auto), column-gutter: 8pt, align: (left + horizon, right + horizon), name, figures.join(h(7pt)))
  }
  if below != none { block(above: 5pt, below) }
})

#let paragraphs(lines) = for (lead, words) in lines {
  if lead == "" { block(above: 0.63em, words) } else if lead == "•" {
    block(above: 0.53em, inset: (left: 2.42em), par(hanging-indent: 7pt, box(width: 7pt, lead) + words))
  } else {
    block(above: 0.63em, par(hanging-indent: 2.42em, box(width: 2.42em, bold(lead)) + words))
  }
}

#let unless-blank(words, style) = if words != "" { style(words) }

#let roll-row(row) = {
  let name = bold(size: 1.105em, row.name)
  // A long list of modifiers would crowd the name out.
  let beside = row.note.len() <= 24
  let note = unless-blank(row.note, small)
  let figures = (if beside { note }, unless-blank(row.modifier, numeral))
  headline(name, figures, below: if not beside { note }, sticky: row.rule != ())
  paragraphs(row.rule)
}

// Short figures take the same width, so that the tracks before them line up.
#let in-column(words) = if words.len() <= 6 { box(width: 34pt, align(right, numeral(words))) } else { bold(words) }

#let row(row) = {
  let name = {
    if row.badge != "" [#chip(capitals(row.badge, size: 6.5pt))#h(4pt)]
    text(weight: if row.muted or (row.nested and row.rule == ()) { 400 } else { 600 }, row.name)
    if row.text != "" [ #row.text]
  }
  let track = if row.track != none { boxes(row.track) }
  let longest = if row.gauge { longest-beside-a-label } else { longest-beside-a-name }
  let beside = track != none and row.track.boxes.len() <= longest
  let below = (unless-blank(row.detail, small), if not beside { track }).filter(each => each != none)
  let figures = (
    unless-blank(row.aside, text.with(size: 9pt)),
    if beside { track },
    unless-blank(row.printed, in-column),
  )
  headline(name, figures, below: below.join(linebreak()), sticky: row.rule != ())
  set text(size: 0.947em)
  paragraphs(row.rule)
}

#let counter(block) = headline(
  [#bold(block.label) #small(block.note)],
  // The empty half of the box is for the next value.
  (box(width: 40pt, stroke: outline, inset: 4pt, align(left, numeral(block.value))),),
)

#let chips(block) = {
  set par(leading: 8pt)
  if block.label != "" { capitals(block.label) }
  for each in block.chips [#h(5pt, weak: true)#chip[#bold(each.lead) #each.text]]
}

#let choice-box(option) = tick-box(if option.chosen { "crossed" } else { "empty" }, side: 1em)

#let options(block) = {
  set par(leading: 0.8em)
  // Short labels take the same width, so that the boxes of one line stand under those of the last.
  if block.label != "" [#box(width: if block.label.len() <= 8 { 4.4em } else { auto }, bold(block.label)) ]
  for each in block.options [#box[#choice-box(each)#h(0.35em)#each.label]#h(0.4em) ]
}

// The name runs in to a text of one paragraph, and stands over a longer one.
#let option(option) = pad(left: 1.6em, {
  let runs-in = option.rule.len() == 1
  place(dx: -1.6em, dy: -0.15em, choice-box(option))
  let aside = unless-blank(option.aside, small)
  if runs-in {
    let phrases = (unless-blank(option.label, bold), aside, option.rule.first().join(" ").trim())
    phrases.filter(each => each != none).join[#h(2pt) ]
  } else {
    headline(bold(option.label), (aside,), sticky: option.rule != ())
    paragraphs(option.rule)
  }
})

// The line to write on is the rule under it.
#let field(field) = block(inset: (top: 7pt, bottom: -2pt))[#capitals(field.label, size: 6.5pt) #h(3pt) #field.value#box(height: 0.7em)]

#let notice(notice) = block(stroke: (left: 2.5pt), inset: (left: 7pt), outset: (y: 2pt))[#bold(notice.lead) #notice.text]

#let drawers = (
  Chips: chips,
  Counter: counter,
  Field: field,
  Hexes: hexes,
  Notice: notice,
  Option: option,
  Options: options,
  RollRow: roll-row,
  Row: row,
  Stat: stat => headline(bold(stat.label), (numeral(stat.value),)),
  Text: block => [#unless-blank(block.lead, bold) #block.text],
  Track: track => headline(track-heading(track), (), below: boxes(track)),
)

#let is-brief-option(block) = block.kind == "Option" and block.rule.len() < 2

#let draw(block) = drawers.at(block.kind)(block)

#let title(section) = block(width: 100%, sticky: true, inset: (top: 14pt), {
  block(width: 100%, inset: (bottom: 4pt), stroke: (bottom: 1.1pt), {
    let name = heading(level: 2, capitals(section.title, size: 9pt))
    if section.aside == "" { name } else if section.aside.len() <= 40 {
      headline(name, (small(section.aside),))
    } else [#name #block(above: 4pt, small(section.aside))]
  })
})

// Whether a block must stay with the next, as a thing does with its tracks.
#let sticks(section, index) = index + 1 < section.blocks.len() and {
  let (this, next) = section.blocks.slice(index, count: 2)
  let introduces = this.kind == "Text" and (index == 0 or this.text == "") and section.blocks.any(is-brief-option)
  let is-short-menu = section.blocks.len() <= 4 and section.blocks.all(is-brief-option)
  introduces or is-short-menu or next.gauge or next.at("sticks", default: false)
}

// A section as pieces that stack with no space between them, so that their heights add up.
#let pieces(section) = {
  let entries = section.blocks.enumerate().map(((index, each)) => {
    let nested = each.at("nested", default: false)
    let space = if is-brief-option(each) { 0.45em } else { 0.63em }
    let inset = if nested { (top: 0.21em, bottom: space, left: 10pt) } else { (y: space) }
    let is-last-line = each.kind == "Field" and index == section.blocks.len() - 1
    let stroke = (top: if index > 0 and not nested { hairline }, bottom: if is-last-line { hairline })
    block(width: 100%, inset: inset, stroke: stroke, draw(each))
  })
  (title(section) + entries.at(0, default: ruled(1)), ..entries.slice(calc.min(1, entries.len())))
}
