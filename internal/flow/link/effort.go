package link

// Effort counts the meetings that were tried, and the records that they made. Tests hold the shortcuts by it.
func (l *Links) Effort() int { return l.meetings + len(l.local) }
