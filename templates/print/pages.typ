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

#let lines-in(height) = calc.max(0, calc.floor(height / pitch))
#let ruled-to-the-foot = block(width: 100%, height: 1fr, layout(size => ruled(lines-in(size.height))))

// Pages are counted within their part, so that a dossier is the same alone and in a pack.
#let marker(edge, index) = [#metadata(none)#label(edge + str(index))]
#let page-of(edge, index) = locate(label(edge + str(index))).page()
#let length-of(index) = page-of("end", index) - page-of("start", index) + 1
#let needs-a-back(part, index) = part.whole_leaves and calc.odd(length-of(index))

#let footer(part, index, missing) = grid(
  columns: (1fr, auto),
  column-gutter: 4mm,
  align: bottom,
  {
    set text(size: 7.5pt, fill: quiet)
    if missing != "" { block(below: 5pt, bold(missing)) }
    bold(fill: black, part.title)
    block(above: 4pt, context {
      let number = here().page() - page-of("start", index) + 1
      if number > length-of(index) { part.imprint } else [#part.imprint · Page #number of #length-of(index)]
    })
  },
  if part.address == "" { box(height: 14mm) } else {
    link(part.address, image(bytes(part.qr), width: 14mm, alt: "QR code of " + part.address))
  },
)

// Sets each part with the one of `layouts` that its kind names.
#let printed(data, layouts) = {
  let (width, height) = papers.at(data.paper)
  set document(title: data.title)
  set page(width: width, height: height, margin: margin, footer-descent: 3mm)
  set text(font: reading, size: 9.5pt, lang: "en", ligatures: false)
  set par(leading: 5.3pt, spacing: 0pt, linebreaks: "simple")
  set block(spacing: 0pt)
  show heading: it => block(text(size: 9.5pt, it.body))
  show long-word: it => it.text.clusters().chunks(4).map(array.join).join(box())
  for (index, part) in data.parts.enumerate() {
    set page(footer: footer(part, index, data.missing))
    place(marker("start", index))
    layouts.at(part.kind)(part, data.paper)
    place(marker("end", index))
    context if needs-a-back(part, index) {
      pagebreak()
      title((title: "Notes", aside: ""))
      ruled-to-the-foot
    }
  }
}

// A part's name and the line under it. A form to fill in has a line for a name of its own.
#let masthead(name, subtitle, is-form: false) = {
  let length = name.clusters().len()
  let size = if is-form { 20pt } else if length <= 16 { 27pt } else if length <= 40 { 18pt } else { 12pt }
  let named = heading(level: 1, numeral(size: size, name))
  let line = block(height: 22pt, width: 100%, stroke: (bottom: hairline), inset: (bottom: 3pt), align(bottom, capitals("Name")))
  if length == 0 { line } else if is-form { grid(columns: (auto, 1fr), column-gutter: 5mm, align: bottom, named, line) } else { named }
  if subtitle != "" { block(above: 10pt, text(size: 1.105em, subtitle)) }
}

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
  let whole(way) = () not in way and way.first().last().ends
  let fitting = ways.filter(way => tallest(way) <= room).sorted(key: tallest)
  (..fitting.filter(whole), ..fitting).at(0, default: none)
}

#let with-text(sections) = sections.filter(section => section.blocks != ())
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
  let written = with-text(closing)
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
#let flowing(sections, paper) = columns(2, gutter: gutter, context {
  let (width, height) = area(paper)
  for section in sections {
    let bodies = pieces(section)
    for (index, body) in bodies.enumerate() {
      // Only what is long may break.
      let is-long = measure(body, width: (width - gutter) / 2).height > height / 3
      block(breakable: is-long, sticky: not is-long and sticks(section, index), body)
    }
  }
  // Placed, not flowed: if it could add a page, the page numbers of a pack would never settle.
  let second-column = context {
    let room = margin.top + height - here().position().y
    ruled(lines-in(room))
  }
  context if here().position().x < papers.at(paper).first() / 2 {
    place(top + left, dx: (width + gutter) / 2, second-column)
  }
  ruled-to-the-foot
})

// Long lists on one page: three columns, in the largest of these sizes that fits. None if none does.
#let crowded(sections, paper) = {
  let (width, height) = area(paper)
  let narrow = gutter / 2
  for size in (8.2pt, 7.6pt, 7pt) {
    let body = {
      set text(size: size)
      set par(leading: 0.42em)
      for section in sections {
        for (index, piece) in pieces(section).enumerate() { block(breakable: false, sticky: sticks(section, index), piece) }
      }
    }
    // A little is lost at the foot of each column.
    if measure(body, width: (width - 2 * narrow) / 3).height <= 2.92 * height {
      return columns(3, gutter: narrow, body + ruled-to-the-foot)
    }
  }
}

// What a page has left under `head`, less a point so that rounding cannot push a full leaf on to the next.
#let room-under(head, paper) = {
  let (width, height) = area(paper)
  height - measure(head, width: width).height - 1pt
}

// One page if it all fits under `head`, and otherwise as many as it takes.
#let page-or-more(head, sections, closing, paper) = context {
  let fitted = leaf(sections, closing, area(paper).width, room-under(head, paper))
  head
  if fitted == none { flowing(sections + with-text(closing), paper) } else { fitted }
}
