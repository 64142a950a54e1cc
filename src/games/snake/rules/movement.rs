//! One step of the snakes, and of all that moves in time with them.

use super::classic::{BurntPatrol, Classic, Phase};
use super::creature::{Creature, Surroundings};
use super::event::{Event, Events};
use super::player::{ActivePower, Crash, Finish, Obstacle, Player};
use super::rival::Rival;
use crate::games::snake::level::{Heading, Power, RivalKind, Tile, UpgradeKind};
use crate::games::snake::tuning::*;
use crate::machine::{Point, Rect, Seat, Seats};

impl Classic {
    pub(super) fn move_snakes(&mut self, events: &mut Events) {
        for player in &mut self.players {
            player.snake.age_protection();
        }
        self.danger_ahead = self.find_danger_ahead();
        let was_in_first_half = self.slide < HALF_STEP;
        self.slide += self.current_speed();
        if was_in_first_half && self.slide >= HALF_STEP {
            self.step_dashers(events);
        }
        if self.phase != Phase::Playing {
            return;
        }
        if self.is_solo() {
            self.move_lone_snake(events);
        } else {
            self.move_duelling_snakes(events);
        }
    }

    /// While a lone snake hangs before a crash, all else waits for it.
    fn move_lone_snake(&mut self, events: &mut Events) {
        if self.slide < STEP {
            return;
        }
        let Some(crash) = self.crash_ahead(&self.players[0]) else {
            self.slide -= STEP;
            return self.step_all(Seats::NONE, events);
        };
        self.slide = STEP;
        if self.players[0].grace_used < GRACE {
            self.players[0].grace_used += 1;
        } else if !self.turn_aside(events)
            && !self.use_grace(Seat::FIRST, events)
            && !events.defers_fate_of(Seat::FIRST)
            && !self.rescue(Seat::FIRST, crash, events)
        {
            self.end(|_| Some(Finish::Crashed(crash)), events);
        }
    }

    /// In a duel a snake hangs alone, and the others keep their beat. Otherwise a far player's late
    /// turn would change when they had stepped, and so where their own turns had been made.
    fn move_duelling_snakes(&mut self, events: &mut Events) {
        let hanging = if self.slide >= STEP {
            self.slide -= STEP;
            let blocked = self.blocked_snakes();
            self.step_all(blocked, events);
            blocked
        } else {
            self.step_freed_snakes(events);
            self.playing().filter(|player| player.is_hanging()).map(|player| player.seat).collect()
        };
        if self.phase != Phase::Playing {
            return;
        }
        let mut crashes = Vec::new();
        for seat in Seat::all(self.players.len()).filter(|&seat| hanging.has(seat)) {
            if !self.use_grace(seat, events)
                && let Some(crash) = self.crash_ahead(&self.players[seat.index()])
                && !events.defers_fate_of(seat)
            {
                crashes.push((seat, crash));
            }
        }
        if !crashes.is_empty() {
            let crash_of = |seat| crashes.iter().find(|&&(crashed, _)| crashed == seat);
            self.end(|seat| crash_of(seat).map(|&(_, crash)| Finish::Crashed(crash)), events);
        }
    }

    /// The snakes that cannot take the step that is due. All are judged before any moves, so that no
    /// seat goes first.
    fn blocked_snakes(&self) -> Seats {
        let crashing = self.playing().filter(|player| self.crash_ahead(player).is_some());
        let mut blocked = Seats::from_iter(crashing.map(|player| player.seat));
        // A blocked snake's tail does not move on, so a snake that follows it has to wait too.
        while let Some(follower) = self.playing().find(|player| {
            !blocked.has(player.seat) && self.faces_any_of(player, |rival| blocked.has(rival))
        }) {
            blocked.add(follower.seat);
        }
        blocked
    }

    /// Whether a snake's next square is covered by another, whose seat `is_counted`.
    fn faces_any_of(&self, player: &Player, is_counted: impl Fn(Seat) -> bool) -> bool {
        let to = self.target(player);
        let mut others = self.playing().filter(|other| other.seat != player.seat);
        !player.has(Power::Ghost)
            && others.any(|other| is_counted(other.seat) && other.snake.covers(to))
    }

    /// Whether a snake can step between two whole steps, when other snakes' tails do not move on.
    fn can_step_between_beats(&self, player: &Player) -> bool {
        self.crash_ahead(player).is_none() && !self.faces_any_of(player, |_| true)
    }

    /// Has each hanging snake whose way is now clear take the step that it missed.
    fn step_freed_snakes(&mut self, events: &mut Events) {
        let freed = self
            .playing()
            .filter(|player| player.is_hanging() && self.can_step_between_beats(player));
        let moves = Vec::from_iter(freed.map(|player| (player.seat, self.target(player))));
        if moves.is_empty() {
            return;
        }
        for (seat, to) in moves {
            self.step_snake(seat, to, events);
        }
        self.eat(events);
        self.check_goals(events);
    }

    fn step_all(&mut self, blocked: Seats, events: &mut Events) {
        for seat in Seat::all(self.players.len()) {
            let player = &self.players[seat.index()];
            if blocked.has(seat) {
                self.players[seat.index()].snake.brake();
            } else if !player.is_out() {
                self.step_snake(seat, self.target(player), events);
            }
        }
        self.age_powers(events);
        self.run_down_chains(events);
        self.eat(events);
        self.step_gates_and_creatures(events);
        self.pull_fruit();
        self.return_patrol(events);
        self.regrow_boulder(events);
        self.update_courses(events);
        self.check_goals(events);
    }

    /// The extra step that dashing snakes take, while all else is between squares.
    fn step_dashers(&mut self, events: &mut Events) {
        let judge = |player: &Player| {
            (player.seat, self.can_step_between_beats(player).then(|| self.target(player)))
        };
        let dashers = self.playing().filter(|player| player.snake.is_dashing());
        let moves = Vec::from_iter(dashers.map(judge));
        if moves.is_empty() {
            return;
        }
        for (seat, target) in moves {
            if let Some(to) = target {
                self.step_snake(seat, to, events);
                self.players[seat.index()].snake.finish_half_step();
            } else {
                self.players[seat.index()].snake.brake();
            }
        }
        self.eat(events);
        self.check_goals(events);
    }

    fn age_powers(&mut self, events: &mut Events) {
        for player in self.players.iter_mut().filter(|player| !player.is_out()) {
            if let Some(ActivePower { steps_left, .. }) = &mut player.power {
                *steps_left -= 1;
                if *steps_left == 0 {
                    player.power = None;
                    events.push(Event::PowerEnded(player.seat));
                }
            }
        }
    }

    fn run_down_chains(&mut self, events: &mut Events) {
        for seat in Seat::all(self.players.len()) {
            if let Some(multiplier) = self.players[seat.index()].chain.run_down() {
                self.lose_multiplier(seat, multiplier, events);
            }
        }
    }

    /// The square that a snake's next step makes for.
    fn target(&self, player: &Player) -> Point {
        self.layout.board.ahead(player.snake.head().at, player.snake.heading())
    }

    /// The crash that a snake's next step would be.
    pub fn crash_ahead(&self, player: &Player) -> Option<Crash> {
        let at = self.target(player);
        Some(Crash { at, obstacle: self.obstacle_at(player, at)? })
    }

    /// What a snake would crash into, if its next step were onto `at`.
    pub fn obstacle_at(&self, player: &Player, at: Point) -> Option<Obstacle> {
        let obstacle = if self.layout.board.tile(at) == Some(Tile::Wall) {
            Some(Obstacle::Wall)
        } else if self.hole().is_some_and(|hole| hole.contains(at)) {
            Some(Obstacle::Hole)
        } else {
            self.snake_in_the_way(player, at)
                .filter(|_| !player.has(Power::Ghost))
                .or_else(|| self.burnable_at(at).filter(|_| !self.is_burning(player)))
        };
        let gate = self.is_gate_shut(at, self.steps).then_some(Obstacle::Gate);
        gate.or(obstacle)
    }

    fn snake_in_the_way(&self, player: &Player, at: Point) -> Option<Obstacle> {
        let rivals = || self.playing().filter(|rival| rival.seat != player.seat);
        let faces_head = |rival: &Player| {
            rival.snake.head().at == at && self.target(rival) == player.snake.head().at
        };
        if player.snake.blocks(at) {
            Some(Obstacle::OwnBody)
        } else if rivals().any(faces_head) || self.meets_reflection(at) {
            Some(Obstacle::HeadOn)
        } else if rivals().any(|rival| rival.snake.blocks(at)) || self.is_rival(at) {
            Some(Obstacle::Rival)
        } else if rivals().any(|rival| self.target(rival) == at) {
            Some(Obstacle::HeadOn)
        } else {
            None
        }
    }

    /// The boulder or patrol at `at`, which only a burning snake gets through.
    fn burnable_at(&self, at: Point) -> Option<Obstacle> {
        if self.is_boulder(at) {
            return Some(Obstacle::Boulder);
        }
        let mut patrols = self.creatures.iter().filter(|creature| !creature.species.is_prey());
        patrols
            .find(|patrol| patrol.area.contains(at))
            .map(|patrol| Obstacle::Patrol(patrol.species))
    }

    /// Lets a snake hang for one more tick, and says whether it may. One that is protected by its first
    /// turn may hang for longer. Its turn straight into an obstacle is dropped, as no key could undo it.
    fn use_grace(&mut self, seat: Seat, events: &mut Events) -> bool {
        let Player { snake, grace_used, .. } = &mut self.players[seat.index()];
        if *grace_used >= GRACE {
            if !snake.is_protected() {
                return false;
            }
            if !snake.is_sliding() {
                snake.cancel_turns();
            }
            if *grace_used == GRACE {
                events.push(Event::Spared(seat));
            }
        }
        *grace_used += 1;
        true
    }

    /// Whether a snake's first turn keeps it waiting at an obstacle for longer than the usual grace.
    pub fn is_held_up(&self, player: &Player) -> bool {
        self.phase == Phase::Playing
            && player.snake.is_protected()
            && player.grace_used > GRACE
            && self.crash_ahead(player).is_some()
    }

    /// Turns a lone snake that faces a soft wall towards the longest clear run, and says whether it
    /// did.
    fn turn_aside(&mut self, events: &mut Events) -> bool {
        let board = &self.layout.board;
        let snake = &self.players[0].snake;
        let head = snake.head();
        let faces_wall = board.next(head.at, snake.heading()).is_none();
        if !self.layout.soft_walls || !faces_wall || snake.is_sliding() {
            return false;
        }
        let clear_run = |&way: &Heading| {
            let line = std::iter::successors(board.next(head.at, way), |&at| board.next(at, way));
            // A line that wraps round has no end.
            line.take_while(|&at| !self.is_snake(at)).take(board.size().area()).count()
        };
        let longest = head.entered.choices().into_iter().max_by_key(clear_run);
        let Some(way) = longest.filter(|way| clear_run(way) > 0) else { return false };
        self.players[0].snake.redirect(way);
        events.push(Event::Bumped(Seat::FIRST));
        true
    }

    pub fn is_boulder(&self, at: Point) -> bool {
        self.layout.board.tile(at) == Some(Tile::Boulder) && !self.smashed[at]
    }

    /// Whether a gate at `at` stops a head, once the snakes have taken `steps`. It never harms a
    /// body that is passing through.
    pub fn is_gate_shut(&self, at: Point, steps: Steps) -> bool {
        let Some(Tile::Gate { set }) = self.layout.board.tile(at) else { return false };
        !self.is_gate_open(set, steps)
    }

    /// Whether the gates of `set` let a head in, once the snakes have taken `steps`.
    pub fn is_gate_open(&self, set: u8, steps: Steps) -> bool {
        self.upgrades.has(UpgradeKind::AllTerrain) || self.layout.is_gate_open(set, steps)
    }

    /// Whether a head at `at` cannot turn.
    pub fn is_slippery(&self, at: Point) -> bool {
        self.layout.board.tile(at) == Some(Tile::Ice) && !self.upgrades.has(UpgradeKind::AllTerrain)
    }

    fn step_snake(&mut self, seat: Seat, to: Point, events: &mut Events) {
        self.relight_fuse_on_short_cut(seat, to);
        let is_slippery = self.is_slippery(to);
        let is_fire_dashing = self.upgrades.has(UpgradeKind::FireDash)
            && self.players[seat.index()].snake.is_dashing();
        let runs_on = is_fire_dashing && self.burnable_at(to).is_some();
        let Player { snake, grace_used, .. } = &mut self.players[seat.index()];
        *grace_used = 0;
        events.push(Event::Stepped { seat, from: snake.head().at });
        snake.step(to, is_slippery);
        if runs_on {
            snake.prolong_dash(FIRE_DASH_RUN_ON);
        }
        if self.is_boulder(to) {
            self.smash(seat, to, events);
        }
    }

    /// An all-terrain snake's fuse starts again on ice, in a gate, and through a portal or an edge.
    fn relight_fuse_on_short_cut(&mut self, seat: Seat, to: Point) {
        if !self.upgrades.has(UpgradeKind::AllTerrain) {
            return;
        }
        let Player { snake, chain, .. } = &mut self.players[seat.index()];
        let is_jump = (to - snake.head().at).manhattan_length() > 1;
        let is_rough = matches!(self.layout.board.tile(to), Some(Tile::Ice | Tile::Gate { .. }));
        if chain.is_running() && (is_jump || is_rough) {
            chain.relight(chain.multiplier());
        }
    }

    /// Breaks the boulder at `at`. The cobra cannot be beaten without its boulders, so they grow
    /// back, and pay nothing.
    pub(super) fn smash(&mut self, seat: Seat, at: Point, events: &mut Events) {
        self.smashed[at] = true;
        events.push(Event::Smashed(seat, at));
        if self.layout.rival == Some(RivalKind::Cobra) {
            self.regrowing_boulders.push(at);
        } else {
            self.award(seat, BOULDER_POINTS, events);
        }
    }

    fn step_gates_and_creatures(&mut self, events: &mut Events) {
        self.steps += 1;
        let board = &self.layout.board;
        let is_gate = |(_, tile): &(Point, Tile)| matches!(tile, Tile::Gate { .. });
        if self.steps.is_multiple_of(self.layout.gate_period)
            && board.features().iter().any(is_gate)
            && !self.upgrades.has(UpgradeKind::AllTerrain)
        {
            events.push(Event::GatesSwapped);
        }

        // Each creature chooses from where the others stood, so that none goes first.
        let heads: Vec<_> = self.playing().map(|player| player.snake.head()).collect();
        let has_piper = self.upgrades.has(UpgradeKind::Piper);
        let mut rng = self.rng.clone();
        let mut moved = Vec::with_capacity(self.creatures.len());
        for creature in &self.creatures {
            let is_taken = |area| self.is_closed_to(creature, area);
            let around = Surroundings { board, heads: &heads, has_piper, is_taken: &is_taken };
            let after = creature.stepped(self.steps, &around, &mut rng);
            if creature.squares_run == 0 && after.squares_run == 1 {
                events.push(Event::PreyStartled);
            }
            moved.push(after);
        }
        self.creatures = moved;
        self.rng = rng;
    }

    /// Whether a snake, another creature or an item keeps `creature` out of `area`.
    fn is_closed_to(&self, creature: &Creature, area: Rect) -> bool {
        let overlaps = |other: Rect| area.overlap(other).is_some();
        // Leaving out those that it already overlaps leaves out itself, and lets two that have
        // stepped onto one square part again.
        let mut others =
            self.creatures.iter().filter(|other| other.area.overlap(creature.area).is_none());
        // Nothing steps right under a snake's nose, where no one could turn in time.
        let heads = self.playing().map(|player| player.snake.head());
        let mut noses = heads.filter_map(|head| self.layout.board.next(head.at, head.entered));
        others.any(|other| overlaps(other.area))
            || self.hole().is_some_and(overlaps)
            || area.points().any(|at| self.is_snake(at))
            || noses.any(|at| area.contains(at) && !creature.area.contains(at))
            || (creature.species.is_prey() && self.item_areas().any(overlaps))
    }

    /// Brings back one burnt patrol, if any is due and can appear safely.
    fn return_patrol(&mut self, events: &mut Events) {
        let is_ready = |burnt: &BurntPatrol| {
            burnt.returns_at <= self.steps
                && self.is_out_of_sight(burnt.spawn.area)
                && !burnt.spawn.area.points().any(|at| self.is_snake(at))
        };
        if let Some(index) = self.burnt.iter().position(is_ready) {
            let patrol = Creature::new(self.burnt.remove(index).spawn);
            self.creatures.push(patrol);
            events.push(Event::Appeared(patrol));
        }
    }

    pub fn is_snake(&self, at: Point) -> bool {
        self.playing().any(|player| player.snake.covers(at)) || self.is_rival(at)
    }

    /// Whether the level's own rival snake is at `at`.
    fn is_rival(&self, at: Point) -> bool {
        self.rival.as_ref().is_some_and(|rival| rival.covers(at))
    }

    /// Whether a twin would step onto `at` as the player did.
    fn meets_reflection(&self, at: Point) -> bool {
        let mirror = self.rival.as_ref().filter(|rival| rival.is_solid()).and_then(Rival::mirror);
        mirror.is_some_and(|mirror| mirror.square(at, self.layout.board.size()) == at)
    }

    /// The squares of the twin's hole.
    pub fn hole(&self) -> Option<Rect> {
        Some(self.rival.as_ref()?.hole?.area)
    }
}
