//! The boards that an ID asks for.

use super::{
    board::{Board, SIDES},
    goal::{self, Goal, ORDERS, Order},
    maze,
    solve::{self, Solver},
};
use crate::{
    base::{grid::Shape, id::Id, random::Random},
    say::{Msg, msg},
    search::Fuel,
};
use rustc_hash::FxHashSet;
use std::sync::{Arc, LazyLock};

const LARGEST_WITH_WALLS: usize = 16;
/// Every position of a board with this many open cells can be listed.
const MOST_LISTED: usize = 9;
const LONGEST_WALK: usize = 2000;
/// Among walls a uniform deal can be beyond proof, so it is a walk of this many moves for each cell.
const WALK_A_CELL: usize = 3;

/// Its tables are the dealer's own, since a deal is made before there is a game.
static MEASURER: LazyLock<Solver> = LazyLock::new(Solver::default);

enum Wanted {
    Ordered(Order),
    This(Goal),
}

pub struct Params {
    shape: Shape,
    goal: Wanted,
    walls: usize,
    moves: Option<usize>,
}

/// Few boards need more, so a longer deal would search for ever.
fn most_moves(shape: Shape) -> usize {
    if shape.area() <= LARGEST_WITH_WALLS {
        (3 * shape.area() + 2).max(31)
    } else {
        40
    }
}

fn too_large_for_walls() -> Msg {
    msg!("slide-too-large-for-walls", most = LARGEST_WITH_WALLS)
}

fn checked(goal: Goal) -> Result<Arc<Goal>, Msg> {
    if goal.has_walls() && goal.shape.area() > LARGEST_WITH_WALLS {
        return Err(too_large_for_walls());
    }
    if !maze::is_connected(&goal) {
        return Err(msg!("slide-walled-off"));
    }
    Ok(Arc::new(goal))
}

impl Params {
    pub fn of(id: &Id) -> Result<Self, Msg> {
        id.allow_only(&["goal", "moves", "walls"])?;
        let shape = id.shape(SIDES)?.unwrap_or(Shape::new(3, 3));
        let name = id.option("goal").unwrap_or("last");
        let goal = match ORDERS.into_iter().find(|(own, _)| own.eq_ignore_ascii_case(name)) {
            Some((_, order)) => Wanted::Ordered(order),
            None => Wanted::This(Goal::parse(name, shape)?),
        };
        let walls = id.number("walls", 0..=shape.area() / 4)?.unwrap_or(0);
        if walls > 0 && shape.area() > LARGEST_WITH_WALLS {
            return Err(too_large_for_walls());
        }
        if matches!(&goal, Wanted::This(goal) if walls > 0 && walls != goal.walls().len()) {
            return Err(msg!("slide-goal-places-walls"));
        }
        Ok(Self {
            shape,
            goal,
            walls,
            moves: id.number("moves", 1..=most_moves(shape))?,
        })
    }

    pub fn read(&self, text: &str) -> Result<Board, Msg> {
        let tiles = goal::parse_tiles(text, ',', self.shape)?;
        let walls = goal::walls_of(&tiles);
        let goal = match &self.goal {
            Wanted::Ordered(order) => Goal::ordered(self.shape, *order, &walls),
            Wanted::This(goal) if goal.walls() == walls => goal.clone(),
            Wanted::This(_) => return Err(msg!("slide-walls-differ")),
        };
        Ok(Board {
            shape: self.shape,
            tiles,
            goal: checked(goal)?,
        })
    }

    /// Walls are placed so as to leave no dead end, where that can be done.
    fn choose_goal(&self, random: &mut Random) -> Result<Arc<Goal>, Msg> {
        let order = match &self.goal {
            Wanted::This(goal) => return checked(goal.clone()),
            Wanted::Ordered(order) if self.walls == 0 => return checked(Goal::ordered(self.shape, *order, &[])),
            Wanted::Ordered(order) => *order,
        };
        let mut cells: Vec<usize> = (0..self.shape.area()).collect();
        let goals = (0..200).map(|_| {
            random.shuffle(&mut cells);
            Goal::ordered(self.shape, order, &cells[..self.walls])
        });
        let dead_ends = |goal: &Goal| {
            goal.homes
                .iter()
                .filter(|&&cell| goal.neighbours(cell).count() < 2)
                .count()
        };
        let best = goals.filter(maze::is_connected).min_by_key(dead_ends);
        checked(best.ok_or(msg!("slide-walled-off"))?)
    }

    pub async fn deal(&self, seed: u64, fuel: &Fuel) -> Result<Board, Msg> {
        let mut random = Random::new(seed);
        let goal = self.choose_goal(&mut random)?;
        let solved = Board {
            shape: self.shape,
            tiles: goal.tiles.clone(),
            goal,
        };
        match self.moves {
            Some(moves) if solved.goal.homes.len() <= MOST_LISTED => any_at(solved, moves, &mut random, fuel).await,
            Some(moves) => walked_to(solved, moves, &mut random, fuel).await,
            None if solved.goal.has_walls() => Ok(wandered(solved, &mut random)),
            None => Ok(shuffled(&solved, &mut random)),
        }
    }
}

/// Uniform over the solvable, unsolved boards with the gap at the bottom right.
fn shuffled(solved: &Board, random: &mut Random) -> Board {
    let mut board = solved.with_tiles(&Goal::ordered(solved.shape, Order::GapLast, &[]).tiles);
    loop {
        random.shuffle(&mut board.tiles[..solved.shape.area() - 1]);
        if board.is_solvable() && !board.is_solved() {
            return board;
        }
    }
}

/// A random walk that turns back only at a dead end.
struct Walk {
    board: Board,
    old_gap: usize,
}

impl Walk {
    fn new(board: Board) -> Self {
        Self {
            old_gap: board.position(0),
            board,
        }
    }

    fn step(&mut self, random: &mut Random) {
        let gap = self.board.position(0);
        let onward: Vec<usize> = self
            .board
            .goal
            .neighbours(gap)
            .filter(|&cell| cell != self.old_gap)
            .collect();
        let from = if onward.is_empty() {
            self.old_gap
        } else {
            *random.pick(&onward)
        };
        self.board.tiles.swap(gap, from);
        self.old_gap = gap;
    }
}

fn wandered(solved: Board, random: &mut Random) -> Board {
    let length = WALK_A_CELL * solved.goal.homes.len() + random.below(8);
    let mut walk = Walk::new(solved);
    for _ in 0..length {
        walk.step(random);
    }
    while walk.board.is_solved() {
        walk.step(random);
    }
    walk.board
}

/// Uniform over the boards at this distance.
async fn any_at(solved: Board, moves: usize, random: &mut Random, fuel: &Fuel) -> Result<Board, Msg> {
    let mut seen = FxHashSet::from_iter([solved.tiles.clone()]);
    let mut layer = vec![solved.tiles.clone()];
    for most in 0..moves {
        for tiles in std::mem::take(&mut layer) {
            let gap = tiles.iter().position(|&tile| tile == 0).unwrap_or(0);
            for from in solved.goal.neighbours(gap) {
                let mut next = tiles.clone();
                next.swap(gap, from);
                if seen.insert(next.clone()) {
                    layer.push(next);
                }
            }
            fuel.burn(40).await;
        }
        if layer.is_empty() {
            return Err(msg!("slide-never-so-far", most));
        }
    }
    Ok(solved.with_tiles(&layer[random.below(layer.len())]))
}

/// The first board of a walk that lies at this distance. A step changes the distance by one, so the walk
/// can go on unmeasured for as many steps as are missing. Only lengths are asked of the solver, so a
/// seed's board does not depend on how that breaks ties.
async fn walked_to(solved: Board, moves: usize, random: &mut Random, fuel: &Fuel) -> Result<Board, Msg> {
    let mut walk = Walk::new(solved);
    let mut distance = 0;
    for _ in 0..LONGEST_WALK / 2 {
        for _ in distance..moves {
            walk.step(random);
        }
        let Some(measured) = solve::distance(&MEASURER, &walk.board, moves, fuel).await else {
            break;
        };
        if measured == moves {
            return Ok(walk.board);
        }
        distance = measured;
    }
    Err(msg!("slide-not-so-far", moves))
}
