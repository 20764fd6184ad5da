package app

import (
	"ticklab/app/internal/code"
	"ticklab/app/internal/sweeping"
)

func init() { parts = append(parts, code.Add, sweeping.Add) }
