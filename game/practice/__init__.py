"""What practice mode adds to a battle: choosing questions, marking answers, and sonar pings."""
