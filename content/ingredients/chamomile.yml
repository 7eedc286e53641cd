name: Chamomile
names: [matricaria chamomilla, matricaria recutita, camomile]
dose_bands: [500, 1501]
pubmed: ("chamomile"[ti] OR "matricaria chamomilla"[ti]) AND placebo[tiab]
