// The crew at a glance: a band for each character, and what fits under them.

#import "type.typ": *
#import "blocks.typ": chips
#import "dossier.typ": gauges, spread
#import "pages.typ": area, leaf, masthead, room-under

#let smallest = 0.7 // a large crew is shrunk this far to stay on one page
#let sides = (large: 14pt, round: 10pt, small: 8.5pt)

// For each gauge, the width of the widest in the crew, so that they line up down the page.
#let widths(members) = {
  let rows = members.map(member => gauges(member.vitals, sides).map(each => measure(each).width))
  range(calc.max(0, ..rows.map(array.len))).map(index => calc.max(..rows.map(row => row.at(index, default: 0pt))))
}

#let member(data, widths) = block(width: 100%, breakable: false, inset: (y: 7pt), stroke: (top: outline), {
  let stat(each) = align(center, stack(spacing: 4pt, capitals(each.label, size: 6.5pt), numeral(size: 13pt, each.value)))
  grid(
    columns: (1fr, auto),
    column-gutter: 5mm,
    [#heading(level: 2, numeral(size: 13pt, data.name)) #block(above: 5pt, small(data.subtitle))],
    grid(columns: (13mm,) * calc.clamp(data.tiles.len(), 1, 8), row-gutter: 5pt, ..data.tiles.map(stat)),
  )
  block(above: 8pt, width: 100%, spread(gauges(data.vitals, sides).zip(widths).map(((each, width)) => box(width: width, each))))
  for each in data.vitals.filter(each => each.kind == "Chips" and each.chips != ()) {
    block(above: 9pt, text(size: 8pt, chips(each)))
  }
})

#let crew(data, paper) = context {
  let widths = widths(data.members).map(width => calc.min(width, area(paper).width))
  let bands = block(below: 10pt, masthead(data.name, data.subtitle)) + data.members.map(each => member(each, widths)).join()
  let factor = (area(paper).height - 1pt) / measure(bands, width: area(paper).width).height
  if smallest <= factor and factor < 1 {
    return scale(factor * 100%, reflow: true, block(width: area(paper).width / factor, bands))
  }
  bands
  // The sections repeat what the dossiers say, so they give way rather than take a second page.
  let under(sections) = leaf(sections, data.notes, area(paper).width, room-under(bands, paper))
  (data.sections, ()).map(under).find(each => each != none)
}
