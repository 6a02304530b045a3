// A character: what play needs on the front, and the rest on the back.

#import "type.typ": *
#import "blocks.typ": boxes, chips, notice, title, track-heading
#import "pages.typ": area, crowded, flowing, leaf, masthead, page-or-more, room-under, with-text

#let portrait-side = 33mm
#let tile-height = 15mm
#let vital-sides = (large: 18pt, round: 13pt, small: 10.5pt)
#let across-at-most = 6
#let squeezed = 7.6pt

#let portrait(data) = clipped(portrait-side, portrait-side, if data.portrait != () {
  image(bytes(data.portrait), width: portrait-side, alt: "Portrait of " + data.title)
})

#let tiles(stats) = layout(size => {
  let (gap, across) = (2mm, calc.clamp(stats.len(), 1, across-at-most))
  let width = (size.width - gap * (across - 1)) / across
  let figure(value) = if value == "" { block(height: 14pt) } else { numeral(size: 20pt, value) }
  let tile(stat) = clipped(width, tile-height, stack(spacing: 6pt, capitals(stat.label), figure(stat.value)))
  grid(columns: across, gutter: gap, ..stats.map(tile))
})

// One box, so that a line that is too full passes on a whole track and never a part of one.
#let vital(each, sides) = box({
  let body = if each.kind == "Track" { boxes(each, sides: sides) } else if each.value == "" {
    rect(width: 1.6 * sides.large, height: sides.large, stroke: outline)
  } else { numeral(size: sides.large + 4pt, each.value) }
  block(height: sides.large * 2 / 3, track-heading(each))
  grid(columns: 2, align: horizon, block(height: sides.large), body)
})

#let gauges(vitals, sides) = vitals.filter(each => each.kind != "Chips").map(each => vital(each, sides))
#let spread(gauges) = par(leading: 10pt, gauges.join[#h(5pt, weak: true)#h(1fr) ])

#let head(data, is-form) = {
  grid(
    columns: (auto, 1fr),
    column-gutter: 5mm,
    portrait(data),
    {
      let identity = masthead(data.name, data.subtitle, is-form: is-form)
      // The strut keeps the tiles level with the foot of the portrait.
      grid(columns: (0pt, 1fr), block(height: portrait-side - tile-height), pad(bottom: 8pt, identity))
      tiles(data.tiles)
    },
  )
  block(above: 15pt, width: 100%, spread(gauges(data.vitals, vital-sides)))
  for each in data.vitals.filter(each => each.kind == "Chips") {
    block(above: 15pt, width: 100%, inset: (bottom: 6pt), stroke: (bottom: hairline), chips(each))
  }
  for each in data.notices { block(above: 9pt, inset: (bottom: 5pt), notice(each)) }
}

// Rolls by name and modifier alone, across the page.
#let strip(section) = {
  let entry(roll) = grid(columns: (1fr, auto), align: horizon, text(size: 9pt, roll.name), numeral(roll.modifier))
  let rolls = section.blocks.filter(each => each.kind == "RollRow")
  title(section)
  grid(columns: (1fr,) * 4, column-gutter: 8mm, inset: (y: 4.5pt), align: horizon, stroke: (bottom: hairline), ..rolls.map(entry))
}

// A form's lists are ticked once, so they may be set small to keep it to one leaf.
#let back(data, paper, is-form) = {
  let overflows = is-form and leaf(data.back, data.notes, area(paper).width, room-under(none, paper)) == none
  let small = if overflows { crowded(data.back, paper) }
  if small == none { page-or-more(none, data.back, data.notes, paper) } else { small }
}

#let dossier(data, paper, is-form: false) = context {
  let plain = head(data, is-form)
  for top in data.everyday.map(section => plain + strip(section)) + (plain,) {
    let front = leaf(data.front, data.jottings, area(paper).width, room-under(top, paper))
    if front != none { return top + front + pagebreak() + back(data, paper, is-form) }
  }
  // A form's moves belong on its front, even in smaller type.
  if is-form and text.size > squeezed { return text(size: squeezed, dossier(data, paper, is-form: true)) }
  plain + flowing(data.front + data.back + with-text(data.notes), paper)
}

#let playbook(data, paper) = dense(dossier(data, paper, is-form: true))
