package app

import "ticklab/app/internal/lessons"

func init() { parts = append(parts, lessons.Add) }
