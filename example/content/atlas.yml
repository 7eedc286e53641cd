title: Example Atlas
description: A tiny atlas of invented papers, to show how the real one works.
invented: true
