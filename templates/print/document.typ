// Every PDF: a list of parts, each in the layout that its kind names.

#import "cards.typ": cards
#import "crew.typ": crew
#import "dossier.typ": dossier, playbook
#import "pages.typ": printed
#import "sheets.typ": form, reference, sheet

#printed(
  json(bytes(sys.inputs.document)),
  (cards: cards, crew: crew, dossier: dossier, form: form, playbook: playbook, reference: reference, sheet: sheet),
)
