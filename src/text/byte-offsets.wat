;; Lists where one byte value occurs in a window of text.
(module
  (memory (export "memory") 3)
  (global $text (export "text") i32 (i32.const 0))
  (global $offsets (export "offsets") i32 (i32.const 0x9000))

  (func $matches (param $address i32) (param $wanted v128) (param $shift i64) (result i64)
    (i64.shl
      (i64.extend_i32_u (i8x16.bitmask (i8x16.eq (v128.load (local.get $address)) (local.get $wanted))))
      (local.get $shift)))

  ;; Writes the offset of the lowest bit, and answers with the other bits.
  (func $write (param $address i32) (param $base i32) (param $bits i64) (result i64)
    (i32.store (local.get $address) (i32.add (local.get $base) (i32.wrap_i64 (i64.ctz (local.get $bits)))))
    (i64.and (local.get $bits) (i64.sub (local.get $bits) (i64.const 1))))

  ;; Writes `base` plus each offset, and answers with their number.
  (func (export "find") (param $length i32) (param $byte i32) (param $base i32) (result i32)
    (local $at i32) (local $end i32) (local $next i32) (local $spare i32) (local $bits i64) (local $wanted v128)
    (local.set $wanted (i8x16.splat (local.get $byte)))
    (local.set $at (global.get $text))
    (local.set $end (i32.add (global.get $text) (local.get $length)))
    (local.set $next (global.get $offsets))
    ;; What lies after the text must not match.
    (memory.fill (local.get $end) (i32.xor (local.get $byte) (i32.const 1)) (i32.const 64))
    (loop $chunks
      (local.set $bits
        (i64.or
          (i64.or
            (call $matches (local.get $at) (local.get $wanted) (i64.const 0))
            (call $matches (i32.add (local.get $at) (i32.const 16)) (local.get $wanted) (i64.const 16)))
          (i64.or
            (call $matches (i32.add (local.get $at) (i32.const 32)) (local.get $wanted) (i64.const 32))
            (call $matches (i32.add (local.get $at) (i32.const 48)) (local.get $wanted) (i64.const 48)))))
      (local.set $spare (local.get $next))
      (local.set $next (i32.add (local.get $next) (i32.shl (i32.wrap_i64 (i64.popcnt (local.get $bits))) (i32.const 2))))
      ;; Four are written whether or not there are as many: that costs less than a branch that cannot be foreseen.
      (loop $fours
        (local.set $bits (call $write (local.get $spare) (local.get $base) (local.get $bits)))
        (local.set $bits (call $write (i32.add (local.get $spare) (i32.const 4)) (local.get $base) (local.get $bits)))
        (local.set $bits (call $write (i32.add (local.get $spare) (i32.const 8)) (local.get $base) (local.get $bits)))
        (local.set $bits (call $write (i32.add (local.get $spare) (i32.const 12)) (local.get $base) (local.get $bits)))
        (br_if $fours (i32.lt_u (local.tee $spare (i32.add (local.get $spare) (i32.const 16))) (local.get $next))))
      (local.set $base (i32.add (local.get $base) (i32.const 64)))
      (br_if $chunks (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 64))) (local.get $end))))
    (i32.shr_u (i32.sub (local.get $next) (global.get $offsets)) (i32.const 2))))
