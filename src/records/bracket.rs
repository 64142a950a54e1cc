//! A knockout's bracket, as text.

use super::{Knockout, Slot};
use crate::text;

impl Knockout {
    /// One line for each slot of the first round, with a column for each round. `names` are the
    /// entrants', and are cut short if the lines would be wider than `width`.
    pub fn bracket(&self, names: &[String], width: usize) -> Vec<String> {
        let longest_name = names.iter().map(|name| text::width(name)).max().unwrap_or(0);
        let name_columns =
            (width / self.rounds.len().max(1)).saturating_sub(2).min(longest_name.max(3));
        let mut lines = vec![String::new(); self.rounds.first().map_or(0, Vec::len)];
        for (round, slots) in self.rounds.iter().enumerate() {
            let span = 1 << round;
            // Each slot stands halfway down the slots that lead to it.
            let offset = (span - 1) / 2;
            for (row, line) in lines.iter_mut().enumerate() {
                let name = match slots[row / span] {
                    _ if row % span != offset => "",
                    Slot::Entrant(entrant) => &names[entrant],
                    Slot::Undecided => "...",
                    Slot::Empty => "-",
                };
                let row_in_pair = row % (2 * span);
                let joint = if slots.len() == 1 || !(offset..=offset + span).contains(&row_in_pair)
                {
                    ' '
                } else if row_in_pair == offset {
                    '╮'
                } else if row_in_pair == offset + span {
                    '╯'
                } else {
                    '│'
                };
                let name = text::truncate(name, name_columns);
                *line += &format!("{}{joint} ", text::padded(name, name_columns));
            }
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Slot::{Empty, Entrant, Undecided};

    #[test]
    fn each_winner_stands_beside_the_pair_that_it_came_from() {
        let first_round = vec![Entrant(0), Empty, Entrant(1), Entrant(2)];
        let rounds = vec![first_round, vec![Entrant(0), Undecided], vec![Undecided]];
        let names = ["ann", "bob", "cat"].map(String::from);
        let lines = Knockout { rounds, ..Knockout::default() }.bracket(&names, 80);
        let lines = Vec::from_iter(lines.iter().map(|line| line.trim_end()));
        assert_eq!(lines, ["ann╮ ann╮", "-  ╯    │ ...", "bob╮ ...╯", "cat╯"]);
    }
}
