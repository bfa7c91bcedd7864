// Generated from `isa/ptx` by `cargo xtask codegen`. Do not edit.

views! {
    Abs "abs" "Takes the absolute value." {
        [slot ty Ty DataType]
        [flag ftz Ftz "ftz"]
        [operand dst "dst"]
        [operand a "a"] }
    Activemask "activemask" "Gives a bit for each thread of the warp that is active." {
        [slot ty Ty DataType]
        [operand dst "dst"] }
    Add "add" "Adds two values." {
        [slot ty Ty DataType]
        [flag sat Sat "sat"]
        [flag cc Cc "cc"]
        [optional_slot rounding Rounding Rounding]
        [flag ftz Ftz "ftz"]
        [optional_slot atype Atype DataType]
        [optional_slot btype Btype DataType]
        [flag satfinite Satfinite "satfinite"]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"] }
    Addc "addc" "Adds two integers and the carry flag." {
        [flag cc Cc "cc"]
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"] }
    Alloca "alloca" "Allocates local memory on the stack." {
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand size "size"]
        [optional_operand align "align"] }
    And "and" "Takes the bitwise AND." {
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"] }
    Applypriority "applypriority" "Sets how soon the L2 cache gives up a line." {
        [optional_slot space Space StateSpace]
        [slot l2_eviction L2Eviction L2Eviction]
        [operand address "address"]
        [operand size "size"] }
    Atom "atom" "Updates a value in memory in one step, and gives the old value." {
        [optional_slot semantics Semantics Semantics]
        [optional_slot scope Scope Scope]
        [optional_slot space Space StateSpace]
        [slot reduction Reduction Reduction]
        [flag l2_cache_hint L2CacheHint "L2::cache_hint"]
        [slot ty Ty DataType]
        [flag noftz Noftz "noftz"]
        [optional_slot vec Vec VectorSize]
        [operand dst "dst"]
        [operand address "address"]
        [operand value "value"]
        [optional_operand policy "policy"]
        [optional_operand expected "expected"] }
    BarArrive "bar.arrive" "Arrives at a barrier of the block without waiting." {
        [operand barrier "barrier"]
        [operand threads "threads"] }
    BarCtaArrive "bar.cta.arrive" "The same as `bar.arrive`." {
        [operand barrier "barrier"]
        [operand threads "threads"] }
    BarCtaRed "bar.cta.red" "The same as `bar.red`." {
        [slot reduction Reduction Reduction]
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand barrier "barrier"]
        [optional_operand threads "threads"]
        [operand c "c"] }
    BarCtaSync "bar.cta.sync" "The same as `bar.sync`." {
        [operand barrier "barrier"]
        [optional_operand threads "threads"] }
    BarRed "bar.red" "Waits at a barrier of the block, and combines a predicate from each thread." {
        [slot reduction Reduction Reduction]
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand barrier "barrier"]
        [optional_operand threads "threads"]
        [operand c "c"] }
    BarSync "bar.sync" "Waits until all the threads that take part reach a barrier of the block." {
        [operand barrier "barrier"]
        [optional_operand threads "threads"] }
    BarWarp "bar.warp" "Waits for the given threads of the warp." {
        [operand members "members"] }
    BarrierArrive "barrier.arrive" "Arrives at a barrier of the block, where a warp's threads may arrive apart." {
        [flag aligned Aligned "aligned"]
        [operand barrier "barrier"]
        [operand threads "threads"] }
    BarrierClusterArrive "barrier.cluster.arrive" "Arrives at the cluster's barrier without waiting." {
        [optional_slot semantics Semantics Semantics]
        [flag aligned Aligned "aligned"] }
    BarrierClusterWait "barrier.cluster.wait" "Waits until all threads of the cluster have arrived." {
        [optional_slot semantics Semantics Semantics]
        [flag aligned Aligned "aligned"] }
    BarrierCtaArrive "barrier.cta.arrive" "The same as `barrier.arrive`." {
        [flag aligned Aligned "aligned"]
        [operand barrier "barrier"]
        [operand threads "threads"] }
    BarrierCtaRed "barrier.cta.red" "The same as `barrier.red`." {
        [slot reduction Reduction Reduction]
        [flag aligned Aligned "aligned"]
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand barrier "barrier"]
        [optional_operand threads "threads"]
        [operand c "c"] }
    BarrierCtaSync "barrier.cta.sync" "The same as `barrier.sync`." {
        [flag aligned Aligned "aligned"]
        [operand barrier "barrier"]
        [optional_operand threads "threads"] }
    BarrierRed "barrier.red" "Combines a predicate from each thread at a barrier, where a warp's threads may arrive apart." {
        [slot reduction Reduction Reduction]
        [flag aligned Aligned "aligned"]
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand barrier "barrier"]
        [optional_operand threads "threads"]
        [operand c "c"] }
    BarrierSync "barrier.sync" "Waits at a barrier of the block, where a warp's threads may arrive apart." {
        [flag aligned Aligned "aligned"]
        [operand barrier "barrier"]
        [optional_operand threads "threads"] }
    Bfe "bfe" "Extracts a bit field." {
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand a "a"]
        [operand start "start"]
        [operand length "length"] }
    Bfi "bfi" "Inserts a bit field into a value." {
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand field "field"]
        [operand base "base"]
        [operand start "start"]
        [operand length "length"] }
    Bfind "bfind" "Finds the highest bit that differs from the sign." {
        [flag shiftamt Shiftamt "shiftamt"]
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand a "a"] }
    Bmsk "bmsk" "Makes a mask of consecutive bits." {
        [slot shift_mode ShiftMode ShiftMode]
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand start "start"]
        [operand length "length"] }
    Bra "bra" "Jumps to a label." {
        [flag uni Uni "uni"]
        [operand target "target"] }
    Brev "brev" "Reverses the order of the bits." {
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand a "a"] }
    Brkpt "brkpt" "Stops for the debugger." { }
    BrxIdx "brx.idx" "Jumps to the label at an index in a `.branchtargets` list." {
        [flag uni Uni "uni"]
        [operand index "index"]
        [operand targets "targets"] }
    Call "call" "Calls a function, by name or through a pointer." {
        [flag uni Uni "uni"]
        [optional_operand results "results"]
        [operand callee "callee"]
        [optional_operand arguments "arguments"]
        [optional_operand prototype "prototype"] }
    Clmad "clmad" "Multiplies two integers without carries, and XORs a third into the product." {
        [slot mode Mode MulMode]
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"]
        [operand c "c"] }
    Clz "clz" "Counts the leading zeros." {
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand a "a"] }
    Cnot "cnot" "Gives 1 for zero, and 0 for anything else." {
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand a "a"] }
    Copysign "copysign" "Gives the second float with the sign of the first." {
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"] }
    Cos "cos" "Approximates the cosine." {
        [optional_slot approximation Approximation Approximation]
        [flag ftz Ftz "ftz"]
        [slot ty Ty DataType]
        [flag is_2pi N2pi "2pi"]
        [operand dst "dst"]
        [operand a "a"] }
    CreatepolicyCvt "createpolicy.cvt" "Makes a cache policy from an access property of the CUDA API." {
        [slot cache_level CacheLevel CacheLevel]
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand property "property"] }
    CreatepolicyFractional "createpolicy.fractional" "Makes a cache policy that treats a fraction of the accesses apart." {
        [slot l2_eviction L2Eviction L2Eviction]
        [optional_slot secondary_eviction SecondaryEviction L2Eviction]
        [slot ty Ty DataType]
        [operand dst "dst"]
        [optional_operand fraction "fraction"] }
    CreatepolicyRange "createpolicy.range" "Makes a cache policy that treats a range of addresses apart." {
        [optional_slot space Space StateSpace]
        [slot l2_eviction L2Eviction L2Eviction]
        [optional_slot secondary_eviction SecondaryEviction L2Eviction]
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand address "address"]
        [operand primary_size "primary_size"]
        [operand total_size "total_size"] }
    Cvt "cvt" "Converts a value to another type." {
        [flag sat Sat "sat"]
        [slot dtype Dtype DataType]
        [slot atype Atype DataType]
        [optional_slot integer_rounding IntegerRounding IntegerRounding]
        [flag ftz Ftz "ftz"]
        [optional_slot rounding Rounding Rounding]
        [flag relu Relu "relu"]
        [flag satfinite Satfinite "satfinite"]
        [flag pzo Pzo "pzo"]
        [optional_slot scaling Scaling Scaling]
        [operand dst "dst"]
        [operand a "a"]
        [optional_operand b "b"]
        [optional_operand random "random"]
        [optional_operand scale "scale"] }
    CvtPack "cvt.pack" "Clamps two integers to a narrow type, and packs them into one word." {
        [slot dtype Dtype DataType]
        [slot atype Atype DataType]
        [optional_slot ctype Ctype DataType]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"]
        [optional_operand c "c"] }
    Cvta "cvta" "Turns an address in a state space into a generic one." {
        [slot space Space StateSpace]
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand address "address"] }
    CvtaTo "cvta.to" "Turns a generic address into one in a state space." {
        [slot space Space StateSpace]
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand address "address"] }
    Discard "discard" "Drops a line from the L2 cache without writing it back." {
        [optional_slot space Space StateSpace]
        [slot cache_level CacheLevel CacheLevel]
        [operand address "address"]
        [operand size "size"] }
    Div "div" "Divides one value by another." {
        [slot ty Ty DataType]
        [optional_slot approximation Approximation Approximation]
        [flag ftz Ftz "ftz"]
        [optional_slot rounding Rounding Rounding]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"] }
    Dp2a "dp2a" "Adds the dot product of two 16-bit values and two bytes to an integer." {
        [slot mode Mode MulMode]
        [slot atype Atype DataType]
        [slot btype Btype DataType]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"]
        [operand c "c"] }
    Dp4a "dp4a" "Adds the dot product of two sets of four bytes to an integer." {
        [slot atype Atype DataType]
        [slot btype Btype DataType]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"]
        [operand c "c"] }
    Elect "elect" "Picks one of the given threads of the warp." {
        [operand dst "dst"]
        [operand elected "elected"]
        [operand members "members"] }
    Ex2 "ex2" "Approximates 2 to the given power." {
        [optional_slot approximation Approximation Approximation]
        [flag ftz Ftz "ftz"]
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand a "a"] }
    Exit "exit" "Ends the thread." { }
    Fence "fence" "Orders the thread's accesses to memory, as the threads of a scope see them." {
        [optional_slot semantics Semantics Semantics]
        [slot scope Scope Scope]
        [optional_slot restriction Restriction SyncRestriction]
        [flag mbarrier_init MbarrierInit "mbarrier_init"]
        [flag alias Alias "alias"] }
    FenceProxy "fence.proxy" "Orders accesses that reach memory in different ways." {
        [flag alias Alias "alias"]
        [optional_slot semantics Semantics Semantics]
        [optional_slot scope Scope Scope]
        [optional_slot proxy Proxy Proxy]
        [optional_slot space Space StateSpace]
        [optional_slot restriction Restriction SyncRestriction]
        [optional_operand address "address"]
        [optional_operand size "size"] }
    Fma "fma" "Multiplies two floats and adds a third, rounding once." {
        [optional_slot rounding Rounding Rounding]
        [flag ftz Ftz "ftz"]
        [flag sat Sat "sat"]
        [slot ty Ty DataType]
        [flag oob Oob "oob"]
        [flag relu Relu "relu"]
        [optional_slot atype Atype DataType]
        [optional_slot btype Btype DataType]
        [optional_slot ctype Ctype DataType]
        [flag satfinite Satfinite "satfinite"]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"]
        [operand c "c"] }
    Fns "fns" "Finds the n-th set bit, counting from a given one." {
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand mask "mask"]
        [operand base "base"]
        [operand offset "offset"] }
    Getctarank "getctarank" "Gives the rank of the block whose shared memory holds an address." {
        [slot ty Ty DataType]
        [optional_slot space Space StateSpace]
        [operand dst "dst"]
        [operand address "address"] }
    Griddepcontrol "griddepcontrol" "Orders this grid with those that it depends on, or that depend on it." {
        [slot grid_action GridAction GridAction] }
    Isspacep "isspacep" "Tests whether a generic address lies in a state space." {
        [slot space Space StateSpace]
        [operand dst "dst"]
        [operand address "address"] }
    Ld "ld" "Loads from memory." {
        [flag mmio Mmio "mmio"]
        [optional_slot semantics Semantics Semantics]
        [optional_slot scope Scope Scope]
        [optional_slot space Space StateSpace]
        [optional_slot cache_op CacheOp CacheOp]
        [flag nc Nc "nc"]
        [flag proxy_readonly ProxyReadonly "proxy::readonly"]
        [optional_slot l1_eviction L1Eviction L1Eviction]
        [optional_slot l2_eviction L2Eviction L2Eviction]
        [flag l2_cache_hint L2CacheHint "L2::cache_hint"]
        [optional_slot prefetch_size PrefetchSize PrefetchSize]
        [optional_slot vec Vec VectorSize]
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand address "address"]
        [optional_operand policy "policy"] }
    Ldu "ldu" "Loads read-only data from an address that the whole warp shares." {
        [optional_slot space Space StateSpace]
        [optional_slot vec Vec VectorSize]
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand address "address"] }
    Lg2 "lg2" "Approximates the logarithm to base 2." {
        [optional_slot approximation Approximation Approximation]
        [flag ftz Ftz "ftz"]
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand a "a"] }
    Lop3 "lop3" "Applies any bitwise function of three inputs, given as a truth table." {
        [slot ty Ty DataType]
        [optional_slot bool_op BoolOp BoolOp]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"]
        [operand c "c"]
        [operand table "table"]
        [optional_operand p "p"]
        [optional_operand q "q"] }
    Mad "mad" "Multiplies two values and adds a third." {
        [optional_slot mode Mode MulMode]
        [slot ty Ty DataType]
        [flag sat Sat "sat"]
        [flag cc Cc "cc"]
        [optional_slot rounding Rounding Rounding]
        [flag ftz Ftz "ftz"]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"]
        [operand c "c"] }
    Mad24 "mad24" "Multiplies two 24-bit integers and adds a third." {
        [slot mode Mode MulMode]
        [slot ty Ty DataType]
        [flag sat Sat "sat"]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"]
        [operand c "c"] }
    Madc "madc" "Multiplies two integers, and adds a third and the carry flag." {
        [slot mode Mode MulMode]
        [flag cc Cc "cc"]
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"]
        [operand c "c"] }
    Mapa "mapa" "Gives the address of the same shared variable in another block of the cluster." {
        [slot ty Ty DataType]
        [optional_slot space Space StateSpace]
        [operand dst "dst"]
        [operand address "address"]
        [operand rank "rank"] }
    Match "match" "Finds the threads in the warp that hold the same value." {
        [slot vote_mode VoteMode VoteMode]
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand a "a"]
        [operand members "members"]
        [optional_operand all_equal "all_equal"] }
    Max "max" "Takes the greatest of two or three values." {
        [flag relu Relu "relu"]
        [slot ty Ty DataType]
        [flag ftz Ftz "ftz"]
        [flag nan Nan "NaN"]
        [flag xorsign Xorsign "xorsign"]
        [flag abs Abs "abs"]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"]
        [optional_operand c "c"] }
    Membar "membar" "Orders the thread's accesses to memory." {
        [slot membar_level MembarLevel MembarLevel] }
    MembarProxy "membar.proxy" "Orders accesses that reach memory in different ways." {
        [flag alias Alias "alias"]
        [optional_slot proxy Proxy Proxy] }
    Min "min" "Takes the least of two or three values." {
        [flag relu Relu "relu"]
        [slot ty Ty DataType]
        [flag ftz Ftz "ftz"]
        [flag nan Nan "NaN"]
        [flag xorsign Xorsign "xorsign"]
        [flag abs Abs "abs"]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"]
        [optional_operand c "c"] }
    Mov "mov" "Copies a value or an address into a register, or packs or unpacks a vector." {
        [slot ty Ty DataType]
        [optional_slot vec Vec VectorSize]
        [operand dst "dst"]
        [operand src "src"] }
    Mul "mul" "Multiplies two values." {
        [optional_slot mode Mode MulMode]
        [slot ty Ty DataType]
        [optional_slot rounding Rounding Rounding]
        [flag ftz Ftz "ftz"]
        [flag sat Sat "sat"]
        [optional_slot atype Atype DataType]
        [optional_slot btype Btype DataType]
        [flag satfinite Satfinite "satfinite"]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"] }
    Mul24 "mul24" "Multiplies two 24-bit integers." {
        [slot mode Mode MulMode]
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"] }
    Nanosleep "nanosleep" "Suspends the thread for about this many nanoseconds." {
        [slot ty Ty DataType]
        [operand duration "duration"] }
    Neg "neg" "Changes the sign." {
        [slot ty Ty DataType]
        [flag ftz Ftz "ftz"]
        [operand dst "dst"]
        [operand a "a"] }
    Not "not" "Inverts every bit." {
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand a "a"] }
    Or "or" "Takes the bitwise OR." {
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"] }
    Pmevent "pmevent" "Triggers performance-monitor events." {
        [flag mask Mask "mask"]
        [operand event "event"] }
    Popc "popc" "Counts the bits that are set." {
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand a "a"] }
    Prefetch "prefetch" "Brings a line of memory into a cache." {
        [optional_slot space Space StateSpace]
        [optional_slot cache_level CacheLevel CacheLevel]
        [optional_slot l2_eviction L2Eviction L2Eviction]
        [flag valid_addr ValidAddr "valid_addr"]
        [flag tensormap Tensormap "tensormap"]
        [operand address "address"] }
    Prefetchu "prefetchu" "Brings a line of memory into the uniform cache." {
        [slot cache_level CacheLevel CacheLevel]
        [operand address "address"] }
    Prmt "prmt" "Picks four bytes out of two words." {
        [slot ty Ty DataType]
        [optional_slot permute_mode PermuteMode PermuteMode]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"]
        [operand selector "selector"] }
    Rcp "rcp" "Takes the reciprocal." {
        [optional_slot approximation Approximation Approximation]
        [flag ftz Ftz "ftz"]
        [slot ty Ty DataType]
        [optional_slot rounding Rounding Rounding]
        [operand dst "dst"]
        [operand a "a"] }
    Red "red" "Updates a value in memory in one step." {
        [optional_slot semantics Semantics Semantics]
        [optional_slot scope Scope Scope]
        [optional_slot space Space StateSpace]
        [slot reduction Reduction Reduction]
        [flag l2_cache_hint L2CacheHint "L2::cache_hint"]
        [slot ty Ty DataType]
        [flag noftz Noftz "noftz"]
        [optional_slot vec Vec VectorSize]
        [operand address "address"]
        [operand value "value"]
        [optional_operand policy "policy"] }
    Redux "redux" "Combines a value from each thread in the warp." {
        [slot reduction Reduction Reduction]
        [slot ty Ty DataType]
        [flag abs Abs "abs"]
        [flag nan Nan "NaN"]
        [operand dst "dst"]
        [operand a "a"]
        [operand members "members"] }
    Rem "rem" "Takes the remainder of a division." {
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"] }
    Ret "ret" "Returns to the caller, or ends the thread in a kernel." {
        [flag uni Uni "uni"] }
    Rsqrt "rsqrt" "Approximates the reciprocal of the square root." {
        [optional_slot approximation Approximation Approximation]
        [flag ftz Ftz "ftz"]
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand a "a"] }
    Sad "sad" "Adds the absolute difference of two integers to a third." {
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"]
        [operand c "c"] }
    Selp "selp" "Picks the first value if a predicate is true, and the second if not." {
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"]
        [operand c "c"] }
    Set "set" "Compares two values, and gives all ones or 1.0 if the result is true and zero if not." {
        [slot comparison Comparison Comparison]
        [optional_slot bool_op BoolOp BoolOp]
        [flag ftz Ftz "ftz"]
        [optional_slot dtype Dtype DataType]
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"]
        [optional_operand c "c"] }
    SetmaxnregDec "setmaxnreg.dec" "Lowers the number of registers that each thread of the warp owns." {
        [slot ty Ty DataType]
        [operand count "count"] }
    SetmaxnregInc "setmaxnreg.inc" "Raises the number of registers that each thread of the warp owns." {
        [slot ty Ty DataType]
        [operand count "count"] }
    Setp "setp" "Compares two values into a predicate, and optionally its opposite into another." {
        [slot comparison Comparison Comparison]
        [optional_slot bool_op BoolOp BoolOp]
        [flag ftz Ftz "ftz"]
        [slot ty Ty DataType]
        [operand dst "dst"]
        [optional_operand second "second"]
        [operand a "a"]
        [operand b "b"]
        [optional_operand c "c"] }
    Shf "shf" "Shifts two words as one 64-bit value, and keeps one word." {
        [slot direction Direction Direction]
        [slot shift_mode ShiftMode ShiftMode]
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand low "low"]
        [operand high "high"]
        [operand amount "amount"] }
    Shfl "shfl" "Reads a register of another thread in the warp." {
        [flag sync Sync "sync"]
        [slot shuffle_mode ShuffleMode ShuffleMode]
        [slot ty Ty DataType]
        [operand dst "dst"]
        [optional_operand in_range "in_range"]
        [operand value "value"]
        [operand lane "lane"]
        [operand bounds "bounds"]
        [optional_operand members "members"] }
    Shl "shl" "Shifts left." {
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand a "a"]
        [operand amount "amount"] }
    Shr "shr" "Shifts right, filling with the sign if the type is signed." {
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand a "a"]
        [operand amount "amount"] }
    Sin "sin" "Approximates the sine." {
        [optional_slot approximation Approximation Approximation]
        [flag ftz Ftz "ftz"]
        [slot ty Ty DataType]
        [flag is_2pi N2pi "2pi"]
        [operand dst "dst"]
        [operand a "a"] }
    Slct "slct" "Picks the first value if a third is at least zero, and the second if not." {
        [flag ftz Ftz "ftz"]
        [slot ty Ty DataType]
        [slot ctype Ctype DataType]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"]
        [operand c "c"] }
    Sqrt "sqrt" "Takes the square root." {
        [optional_slot approximation Approximation Approximation]
        [flag ftz Ftz "ftz"]
        [slot ty Ty DataType]
        [optional_slot rounding Rounding Rounding]
        [operand dst "dst"]
        [operand a "a"] }
    St "st" "Stores to memory." {
        [flag mmio Mmio "mmio"]
        [optional_slot semantics Semantics Semantics]
        [optional_slot scope Scope Scope]
        [optional_slot space Space StateSpace]
        [optional_slot cache_op CacheOp CacheOp]
        [optional_slot l1_eviction L1Eviction L1Eviction]
        [optional_slot l2_eviction L2Eviction L2Eviction]
        [flag l2_cache_hint L2CacheHint "L2::cache_hint"]
        [optional_slot vec Vec VectorSize]
        [slot ty Ty DataType]
        [operand address "address"]
        [operand value "value"]
        [optional_operand policy "policy"] }
    StBulk "st.bulk" "Fills a range of shared memory with zeros." {
        [optional_slot semantics Semantics Semantics]
        [optional_slot space Space StateSpace]
        [operand address "address"]
        [operand size "size"]
        [operand value "value"] }
    Stackrestore "stackrestore" "Sets the stack pointer to a saved value." {
        [slot ty Ty DataType]
        [operand pointer "pointer"] }
    Stacksave "stacksave" "Reads the stack pointer." {
        [slot ty Ty DataType]
        [operand dst "dst"] }
    Sub "sub" "Subtracts one value from another." {
        [slot ty Ty DataType]
        [flag sat Sat "sat"]
        [flag cc Cc "cc"]
        [optional_slot rounding Rounding Rounding]
        [flag ftz Ftz "ftz"]
        [optional_slot atype Atype DataType]
        [optional_slot btype Btype DataType]
        [flag satfinite Satfinite "satfinite"]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"] }
    Subc "subc" "Subtracts an integer and the borrow in the carry flag from another." {
        [flag cc Cc "cc"]
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"] }
    Szext "szext" "Extends the low bits of a value with their sign or with zeros." {
        [slot shift_mode ShiftMode ShiftMode]
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand a "a"]
        [operand length "length"] }
    Tanh "tanh" "Approximates the hyperbolic tangent." {
        [slot approximation Approximation Approximation]
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand a "a"] }
    Testp "testp" "Tests what kind of value a float is." {
        [slot float_class FloatClass FloatClass]
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand a "a"] }
    TraceMark "trace.mark" "Puts a marker in the hardware's trace." {
        [operand marker "marker"] }
    Trap "trap" "Aborts the kernel and tells the host." { }
    Vote "vote" "Combines a predicate from each thread in the warp." {
        [flag sync Sync "sync"]
        [slot vote_mode VoteMode VoteMode]
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand a "a"]
        [optional_operand members "members"] }
    Xor "xor" "Takes the bitwise exclusive OR." {
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"] }
}
