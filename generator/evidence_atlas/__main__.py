from evidence_atlas.cli import main

main()
