//! How the glutton, the rattler and the cobra move and attack, and where each is weak.

use super::chain::Chain;
use super::classic::Classic;
use super::event::{Event, Events};
use super::fruit::{Fruit, FruitSize};
use super::player::{Crash, Finish, Obstacle};
use super::rival::{Mood, Rival};
use crate::games::snake::level::{FruitKind, Heading, RivalKind, Tile};
use crate::games::snake::tuning::*;
use crate::machine::{Point, Rect, Seat, Size};
use pathfinding::prelude::bfs_reach;

impl Classic {
    /// Whether the player's head is at a rival's weak spot: a dazed head, or in a dash, a rattle.
    pub(super) fn is_biting(&self, rival: &Rival) -> bool {
        let snake = &self.players[0].snake;
        let is_in_reach = |at: Point| (at - snake.head().at).manhattan_length() <= BITE_REACH;
        (matches!(rival.mood, Mood::Dazed(_)) && is_in_reach(rival.snake.head().at))
            || (snake.is_dashing() && rival.guard == 0 && rival.rattle().any(is_in_reach))
    }

    /// A rattler that has seen a dash miss guards its tail, so dashing about at random is no use.
    pub(super) fn watch_dash(&self, rival: &mut Rival, events: &mut Events) {
        let is_dashing = self.players[0].snake.is_dashing();
        if rival.kind == RivalKind::Rattler && rival.has_seen_dash && !is_dashing {
            rival.guard = RATTLER_GUARD;
            events.push(Event::RattleGuarded);
        }
        rival.has_seen_dash = is_dashing;
    }

    /// Whether a rival could be at `at` but for snakes and creatures. Like them, it keeps inside
    /// the frame, and passes no gate or portal.
    pub(super) fn is_ground(&self, at: Point) -> bool {
        let board = &self.layout.board;
        let is_smashed = || board.tile(at) == Some(Tile::Boulder) && self.smashed[at];
        board.is_inside(at) && (board.is_walkable(Rect::at(at, Size::new(1, 1))) || is_smashed())
    }

    pub(super) fn is_open_to_rival(&self, at: Point) -> bool {
        self.is_ground(at)
            && !self.is_snake(at)
            && !self.creatures.iter().any(|creature| creature.area.contains(at))
    }

    pub(super) fn is_fruit(&self, at: Point) -> bool {
        self.fruit.iter().any(|fruit| fruit.area().contains(at))
    }

    /// The player's head, and the `count` squares straight before it.
    fn players_path(&self, count: i32) -> impl Iterator<Item = Point> + use<> {
        let head = self.players[0].snake.head();
        (0..=count).map(move |steps| head.at + head.entered.step() * steps)
    }

    /// How far the player's head is from the nearest square of `line`.
    fn distance_to(&self, line: &[Point]) -> i32 {
        let head = self.players[0].snake.head().at;
        line.iter().map(|&at| (at - head).manhattan_length()).min().unwrap_or_default()
    }

    pub(super) fn roam(&mut self, rival: &mut Rival, delay: Steps, events: &mut Events) {
        rival.mood = Mood::Roaming(delay.saturating_sub(1));
        let choices = rival.snake.head().entered.choices();
        let aim = |way: Heading| Some((way, self.line_of_attack(rival, way)?));
        if delay == 0
            && let Some((way, line)) = choices.into_iter().find_map(aim)
        {
            let warning = if rival.kind == RivalKind::Cobra {
                COBRA_WARNING.after(rival.wounds)
            } else {
                self.fruit.extend(self.windfall(rival, &line));
                self.distance_to(&line) as Steps + GLUTTON_SLACK.after(rival.wounds)
            };
            rival.snake.redirect(way);
            rival.line = line;
            rival.mood = Mood::Rearing(warning);
            events.push(Event::RivalReared);
        } else if let Some(way) = self.choose_roaming_way(rival) {
            self.step_rival(rival, way, events);
        } else {
            rival.leave(false);
        }
    }

    /// The squares that it would strike along, if there is something that it wants that `way`.
    fn line_of_attack(&self, rival: &Rival, way: Heading) -> Option<Vec<Point>> {
        let head = rival.snake.head().at;
        let ahead = (1..).map(|steps| head + way.step() * steps);
        let mut line =
            Vec::from_iter(ahead.take_while(|&at| self.is_ground(at) && !rival.snake.covers(at)));
        match rival.kind {
            RivalKind::Glutton => {
                let clear = line.iter().take_while(|&&at| !self.is_fruit(at)).count();
                line.truncate(clear.min(*LUNGE_LENGTH.end()));
                // It is sly: the player has to come and cut it off.
                let is_unguarded = |&at: &Point| {
                    !self.is_snake(at)
                        && self.players_path(GLUTTON_FORESIGHT).all(|ahead| ahead != at)
                };
                let is_tempting = LUNGE_LENGTH.contains(&line.len())
                    && GLUTTON_RANGE.contains(&self.distance_to(&line))
                    && line.iter().all(is_unguarded)
                    && self.windfall(rival, &line).is_some();
                is_tempting.then_some(line)
            }
            RivalKind::Cobra => {
                let far_part = line.get(COBRA_LEAST_RANGE..)?;
                let is_on_target = self.players_path(COBRA_LEAD).any(|at| far_part.contains(&at));
                is_on_target.then_some(line)
            }
            RivalKind::Rattler | RivalKind::Twin => None,
        }
    }

    /// The fruit that falls at the end of a glutton's `line`, if there is room for one.
    fn windfall(&self, glutton: &Rival, line: &[Point]) -> Option<Fruit> {
        let [.., before, end] = *line else { return None };
        // Only its near edge is on the line.
        let corner =
            Point::new(end.x + (end.x - before.x).min(0), end.y + (end.y - before.y).min(0));
        let fruit = Fruit { kind: FruitKind::Apple, size: FruitSize::Medium, corner, age: 0 };
        let free = self.free_squares().all;
        fruit
            .area()
            .points()
            .all(|at| free.get(at) == Some(&true) && !glutton.snake.covers(at))
            .then_some(fruit)
    }

    fn choose_roaming_way(&mut self, rival: &Rival) -> Option<Heading> {
        let feels_like_turning = self.rng.one_in(RIVAL_TURN_ODDS);
        let head = rival.snake.head();
        let is_open = |at: Point| self.is_open_to_rival(at) && !rival.snake.covers(at);
        let player = self.players[0].snake.head().at;
        let distance = (head.at - player).manhattan_length();
        let wanted_change = match rival.kind {
            RivalKind::Rattler if distance <= RATTLER_SIGHT => 1,
            RivalKind::Glutton => (GLUTTON_DISTANCE - distance).signum(),
            RivalKind::Cobra => (COBRA_STALKING_DISTANCE - distance).signum(),
            _ => 0,
        };
        // It never steps right under the player's nose, where no one could turn in time.
        let can_go = |way: &Heading| {
            let to = head.at + way.step();
            is_open(to) && self.players_path(RIVAL_COURTESY).all(|at| at != to)
        };
        let rank = |&way: &Heading| {
            let to = head.at + way.step();
            let beside = |&at: &Point| Point::DIRECTIONS.map(|step| at + step);
            let reached = bfs_reach(to, |at| beside(at).into_iter().filter(|&at| is_open(at)));
            let room = reached.take(RIVAL_ROOM).count();
            // Keeping off the walls leaves the player room to come at it from either side.
            let ahead = (1..=RIVAL_LOOKAHEAD).map(|steps| head.at + way.step() * steps);
            let is_clear = ahead.into_iter().all(is_open);
            let change = (to - player).manhattan_length() - distance;
            let suits_whim = (way == head.entered) != feels_like_turning;
            (room, !self.is_fruit(to), is_clear, change * wanted_change, suits_whim)
        };
        let mut choices = head.entered.choices();
        // The last of equals wins, so either turn has to have its chance.
        if self.steps.is_multiple_of(2) {
            choices.reverse();
        }
        choices.into_iter().filter(can_go).max_by_key(rank)
    }

    fn step_rival(&mut self, rival: &mut Rival, way: Heading, events: &mut Events) {
        rival.step(way);
        let head = rival.snake.head().at;
        let Some(index) = self.fruit.iter().position(|fruit| fruit.area().contains(head)) else {
            return;
        };
        events.push(Event::RivalAte(self.fruit.remove(index)));
        if rival.kind == RivalKind::Glutton {
            rival.snake.swallow(GLUTTON_GROWTH);
            rival.meals += 1;
            rival.heal_to(rival.wounds.saturating_sub(1), events);
            if rival.meals == GLUTTON_APPETITE {
                self.end(|_| Some(Finish::Outeaten), events);
            }
        }
    }

    /// Whether the fruit that a glutton has reared at is gone.
    pub(super) fn has_lost_its_fruit(&self, rival: &Rival) -> bool {
        let end = rival.line.last();
        let is_near = |area: Rect| end.is_some_and(|&at| area.grown(1).contains(at));
        rival.kind == RivalKind::Glutton && !self.fruit.iter().any(|fruit| is_near(fruit.area()))
    }

    /// One square of a strike.
    pub(super) fn strike(&mut self, rival: &mut Rival, events: &mut Events) {
        let way = rival.snake.heading();
        let to = rival.snake.head().at + way.step();
        if rival.line.is_empty() {
            rival.mood = Mood::Roaming(rival.kind.spec().attack_delay);
            if rival.kind == RivalKind::Cobra && self.is_boulder(to) {
                rival.mood = Mood::Dazed(COBRA_DAZE.after(rival.wounds));
                events.push(Event::RivalDazed(to));
                self.shatter(to, events);
            }
            return;
        }
        let meets_player = self.is_snake(to) || self.players_path(1).any(|at| at == to);
        if rival.kind == RivalKind::Glutton && meets_player {
            return self.wound(rival, events);
        }
        let player = &mut self.players[0];
        if player.snake.covers(to) {
            let Some(lost) = player.snake.cut_at(to) else {
                let crash = Crash { at: to, obstacle: Obstacle::Strike };
                return self.end(|_| Some(Finish::Crashed(crash)), events);
            };
            player.chain = Chain::default();
            events.push(Event::TailBitten(to));
            self.lose_segments(Seat::FIRST, &lost, events);
        }
        rival.line.remove(0);
        self.step_rival(rival, way, events);
    }

    /// Breaks the boulders round `at`, unless they are the last, which the player still needs.
    fn shatter(&mut self, at: Point, events: &mut Events) {
        let blast = Rect::at(at, Size::new(1, 1)).grown(SHATTER_REACH);
        let squares = self.layout.board.features().iter().map(|&(square, _)| square);
        let (broken, spared): (Vec<Point>, Vec<Point>) = squares
            .filter(|&square| self.is_boulder(square))
            .partition(|&square| blast.contains(square));
        if !spared.is_empty() {
            for square in broken {
                self.smashed[square] = true;
                events.push(Event::RivalShed(square));
            }
        }
    }
}
