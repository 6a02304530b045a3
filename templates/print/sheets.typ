// Sections under a name: a sheet to write on, a form to fill in, and a reference to read.

#import "type.typ": *
#import "pages.typ": flowing, masthead, page-or-more

#let sheet(data, paper) = page-or-more(masthead(data.name, data.subtitle), data.sections, data.notes, paper)

#let form(data, paper) = dense({
  page-or-more(masthead(data.name, "", is-form: true), data.front, data.notes, paper)
  pagebreak()
  page-or-more(none, data.back, data.notes, paper)
})

#let reference(data, paper) = dense({
  masthead(data.name, data.subtitle)
  flowing(data.sections, paper)
})
