title: Calcium plus vitamin D supplementation and the risk of fractures
authors: ['Jackson, Rebecca D', 'LaCroix, Andrea Z', 'Gass, Margery', 'Wallace, Robert B', 'Robbins,
    John', 'Lewis, Cora E', 'Bassford, Tamsen', 'Beresford, Shirley A A', 'Black, Henry R', 'Blanchette,
    Patricia', 'Bonds, Denise E', 'Brunner, Robert L', 'Brzyski, Robert G', 'Caan, Bette', 'Cauley,
    Jane A', 'Chlebowski, Rowan T', 'Cummings, Steven R', 'Granek, Iris', 'Hays, Jennifer', 'Heiss,
    Gerardo', 'Hendrix, Susan L', 'Howard, Barbara V', 'Hsia, Judith', 'Hubbell, F Allan', 'Johnson,
    Karen C', 'Judd, Howard', 'Kotchen, Jane Morley', 'Kuller, Lewis H', 'Langer, Robert D', 'Lasser,
    Norman L', 'Limacher, Marian C', 'Ludlam, Shari', 'Manson, JoAnn E', 'Margolis, Karen L', 'McGowan,
    Joan', 'Ockene, Judith K', 'O''Sullivan, Mary Jo', 'Phillips, Lawrence', 'Prentice, Ross L', 'Sarto,
    Gloria E', 'Stefanick, Marcia L', 'Van Horn, Linda', 'Wactawski-Wende, Jean', 'Whitlock, Evelyn',
  'Anderson, Garnet L', 'Assaf, Annlouise R', 'Barad, David', Women's Health Initiative Investigators]
journal: The New England journal of medicine
year: 2006
pmid: 16481635
doi: 10.1056/nejmoa055218
entered_by: a model, from the abstract (model-labelled)

design: rct
size: 36282
duration: 7 years
population: women past the menopause
participants: [women]
comparator: a placebo
supplements:
  - ingredient: vitamin-d
    form: d3
    dose: 400 IU
    control: placebo
    alone: false
results:
  - measure: fractures of any kind
    outcome: fractures
    result: no_difference
    estimate:
      measure: HR
      value: 0.96
      low: 0.91
      high: 1.02
bias:
  intention_to_treat: true
registration: NCT00000611
intervention: calcium with vitamin D
