// Pages: their frame and footer, and sections set in two columns with the spare room ruled.

#import "type.typ": *
#import "blocks.typ": pieces, sticks, title

#let papers = (a4: (210mm, 297mm), letter: (8.5in, 11in))
#let margin = (x: 14mm, top: 13mm, bottom: 25mm)
#let gutter = 8mm
#let lines-a-section = 4
// Typst would let it run off the page. Scripts written without spaces break by their own rules.
#let long-word = regex("[^\s\u{e00}-\u{eff}\u{2e80}-\u{d7ff}\u{ff00}-\u{ffef}]{20,}")

// What the margins leave of a page.
#let area(paper) = {
  let (width, height) = papers.at(paper)
  (width: width - 2 * margin.x, height: height - margin.top - margin.bottom)
}

#let footer(data) = grid(
  columns: (1fr, auto),
  column-gutter: 4mm,
  align: bottom,
  {
    set text(size: 7.5pt, fill: quiet)
    if data.missing != "" { block(below: 5pt, bold(data.missing)) }
    bold(fill: black, data.title)
    block(above: 4pt, context [#data.imprint · Page #counter(page).display("1 of 1", both: true)])
  },
  link(data.address, image(bytes(data.qr), width: 14mm, alt: "QR code of " + data.address)),
)

#let printed(data, body) = {
  let (width, height) = papers.at(data.paper)
  set document(title: data.name_in_viewer)
  set page(width: width, height: height, margin: margin, footer: footer(data), footer-descent: 3mm)
  set text(font: reading, size: 9.5pt, lang: "en", ligatures: false)
  set par(leading: 5.3pt, spacing: 0pt, linebreaks: "simple")
  set block(spacing: 0pt)
  show heading: it => block(text(size: 9.5pt, it.body))
  show long-word: it => it.text.clusters().chunks(4).map(array.join).join(box())
  body
}

#let lines-in(height) = calc.max(0, calc.floor(height / pitch))
#let total(parts) = parts.map(part => part.height).sum(default: 0pt)

// Every piece with its height, or none as soon as they cannot fit in `room`.
#let measured(sections, width, room) = {
  let (parts, used) = ((), 0pt)
  for section in sections {
    let bodies = pieces(section)
    for (index, body) in bodies.enumerate() {
      let (height, ends) = (measure(body, width: width).height, index == bodies.len() - 1)
      used += height
      if used > room { return none }
      let grows = ends and section.grows
      parts.push((body: body, height: height, ends: ends, grows: grows, sticks: sticks(section, index)))
    }
  }
  parts
}

// The two columns that are nearest in height, parted between sections if the page allows it.
#let balanced(parts, room) = {
  let cuts = range(parts.len() + 1).filter(cut => cut == 0 or not parts.at(cut - 1).sticks)
  let ways = cuts.map(cut => (parts.slice(0, cut), parts.slice(cut)))
  let tallest(way) = calc.max(..way.map(total))
  let whole(way) = way.first() != () and way.first().last().ends
  let fitting = ways.filter(way => tallest(way) <= room).sorted(key: tallest)
  (..fitting.filter(whole), ..fitting).at(0, default: none)
}

#let growing(parts) = parts.filter(part => part.grows).len()

// Deals out the column's spare lines among its lists.
#let column(parts, height) = {
  let (spare, lists) = (lines-in(height - total(parts)), growing(parts))
  for part in parts {
    part.body
    if part.grows {
      let share = calc.ceil(spare / lists)
      if share > 0 { place(line(length: 100%, stroke: hairline)) + ruled(share) }
      (spare, lists) = (spare - share, lists - 1)
    }
  }
  if spare > 0 { ruled(spare) }
}

// Sections in two columns, then `closing` across the page and ruled to its foot. None if they do not fit.
#let leaf(sections, closing, width, height) = {
  let written = closing.filter(section => section.blocks != ())
  let ending = measured(written, width, height)
  if ending == none { return none }
  let room = height - total(ending)
  let parts = measured(sections, (width - gutter) / 2, 2 * room)
  let sides = if parts != none { balanced(parts, room) }
  if sides == none { return none }

  let blank = if written == () { title(closing.first()) }
  let least = measure(blank, width: width).height + 3 * pitch
  let needed = calc.max(..sides.map(total))
  let wanted = sides.map(side => total(side) + growing(side) * lines-a-section * pitch)
  let columns-height = if room - needed < least { room } else {
    calc.min(calc.max(wanted.sum() / 2, needed), room - least)
  }
  block(height: height, breakable: false, {
    grid(columns: (1fr, 1fr), rows: columns-height, column-gutter: gutter, ..sides.map(side => column(side, columns-height)))
    for part in ending { part.body }
    if columns-height < room {
      blank
      ruled(lines-in(room - columns-height - measure(blank, width: width).height))
    }
  })
}

// Sections that run on through as many pages as they need.
#let flowing(sections, paper) = columns(2, gutter: gutter, {
  let rest = block(width: 100%, height: 1fr, layout(size => ruled(lines-in(size.height))))
  let (width, height) = area(paper)
  for section in sections {
    let bodies = pieces(section)
    for (index, body) in bodies.enumerate() {
      // Only what is long may break.
      let is-long = measure(body, width: (width - gutter) / 2).height > height / 3
      block(breakable: is-long, sticky: not is-long and sticks(section, index), body)
    }
  }
  context {
    rest
    if here().position().x < papers.at(paper).first() / 2 { colbreak() + rest }
  }
})
