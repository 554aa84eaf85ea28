//! The batch pass in AVX2: eight boards at a time. `batch::advance_singly` is the same in plain code.

use super::batch::{Batch, Row};
use std::arch::x86_64::*;

/// For each set of lanes to drop, the shuffle that packs the others to the front.
static PACKINGS: [[u32; 8]; 256] = {
    let mut packings = [[0; 8]; 256];
    let mut index = 0;
    while index < 256 * 8 {
        let dropped = index / 8;
        let lane = index % 8;
        if dropped >> lane & 1 == 0 {
            packings[dropped][lane - (dropped & ((1 << lane) - 1)).count_ones() as usize] = lane as u32;
        }
        index += 1;
    }
    packings
};

#[inline]
#[target_feature(enable = "avx2")]
fn load(values: &[u32], at: usize) -> __m256i {
    // SAFETY: the slice has been checked to hold eight values.
    unsafe { _mm256_loadu_si256(values[at..at + 8].as_ptr().cast()) }
}

/// Writes the boards that have a square to try at `at`, and returns the place after them.
#[inline]
#[target_feature(enable = "avx2,popcnt")]
fn keep(boards: &mut Batch, at: usize, fields: [__m256i; 4]) -> usize {
    let dropped = _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(
        fields[3],
        _mm256_setzero_si256(),
    )));
    let packing = load(&PACKINGS[dropped as usize & 255], 0);
    for (array, field) in [
        &mut boards.columns,
        &mut boards.left,
        &mut boards.right,
        &mut boards.untried,
    ]
    .into_iter()
    .zip(fields)
    {
        // SAFETY: the slice has been checked to hold eight values.
        unsafe {
            _mm256_storeu_si256(
                array[at..at + 8].as_mut_ptr().cast(),
                _mm256_permutevar8x32_epi32(field, packing),
            )
        }
    }
    at + 8 - dropped.count_ones() as usize
}

#[target_feature(enable = "avx2,popcnt")]
pub fn advance(here: &mut Batch, first: usize, below: &mut Batch, row: Row) -> (usize, usize) {
    let row_free = _mm256_set1_epi32(row.free as i32);
    let drop = _mm256_set1_epi32(row.drop as i32);
    let mut next = first;
    let mut kept = first;
    let mut made = below.count;
    let end = here.count;
    while next + 8 <= end {
        let columns = load(&here.columns, next);
        let left = load(&here.left, next);
        let right = load(&here.right, next);
        let untried = load(&here.untried, next);
        let queen = _mm256_and_si256(untried, _mm256_sub_epi32(_mm256_setzero_si256(), untried));
        kept = keep(here, kept, [columns, left, right, _mm256_xor_si256(untried, queen)]);
        let columns = _mm256_or_si256(columns, queen);
        let left = _mm256_sllv_epi32(_mm256_or_si256(left, queen), drop);
        let right = _mm256_srlv_epi32(_mm256_or_si256(right, queen), drop);
        let free = _mm256_andnot_si256(_mm256_or_si256(columns, _mm256_or_si256(left, right)), row_free);
        made = keep(below, made, [columns, left, right, free]);
        next += 8;
    }
    below.count = made;
    (next, kept)
}
