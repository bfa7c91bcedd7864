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
    ApplypriorityAsyncBulk "applypriority.async.bulk" "Starts to reset the eviction priority of a range in the L2 cache." {
        [optional_slot space Space StateSpace]
        [slot completion Completion Completion]
        [slot l2_eviction L2Eviction L2Eviction]
        [operand address "address"]
        [operand size "size"] }
    ApplypriorityAsyncBulkTensor "applypriority.async.bulk.tensor" "Starts to reset the eviction priority of a box of a tensor in the L2 cache." {
        [slot dims Dims Dimensions]
        [optional_slot space Space StateSpace]
        [optional_slot tensor_mode TensorMode TensorMode]
        [slot completion Completion Completion]
        [slot l2_eviction L2Eviction L2Eviction]
        [flag override_global_address OverrideGlobalAddress "override::global_address"]
        [optional_slot extents Extents ExtentOverride]
        [operand tensor "tensor"]
        [operand map "map"]
        [optional_operand base "base"]
        [optional_operand sizes "sizes"]
        [optional_operand strides "strides"]
        [optional_operand high_strides "high_strides"]
        [operand coordinates "coordinates"]
        [optional_operand offsets "offsets"] }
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
    ClusterlaunchcontrolQueryCancel "clusterlaunchcontrol.query_cancel" "Reads the answer to a request to cancel a cluster." {
        [slot cancel_query CancelQuery CancelQuery]
        [slot dtype Dtype DataType]
        [slot stype Stype DataType]
        [optional_slot vec Vec VectorSize]
        [operand dst "dst"]
        [operand response "response"] }
    ClusterlaunchcontrolTryCancelAsync "clusterlaunchcontrol.try_cancel.async" "Asks to cancel a cluster that hasn't started, so as to take over its work." {
        [optional_slot space Space StateSpace]
        [slot completion Completion Completion]
        [optional_slot multicast Multicast Multicast]
        [slot ty Ty DataType]
        [operand address "address"]
        [operand mbarrier "mbarrier"] }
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
    CpAsync "cp.async" "Starts a copy of 4, 8 or 16 bytes from global to shared memory." {
        [slot cache_op CacheOp CacheOp]
        [slot dst_space DstSpace StateSpace]
        [slot src_space SrcSpace StateSpace]
        [flag l2_cache_hint L2CacheHint "L2::cache_hint"]
        [optional_slot prefetch_size PrefetchSize PrefetchSize]
        [operand dst "dst"]
        [operand src "src"]
        [optional_operand size "size"]
        [optional_operand src_size "src_size"]
        [optional_operand cache_policy "cache_policy"]
        [optional_operand ignore_src "ignore_src"] }
    CpAsyncBulk "cp.async.bulk" "Starts a copy of a range of bytes between global and shared memory." {
        [optional_slot semantics Semantics Semantics]
        [optional_slot scope Scope Scope]
        [slot dst_space DstSpace StateSpace]
        [slot src_space SrcSpace StateSpace]
        [slot completion Completion Completion]
        [optional_slot report Report Report]
        [optional_slot multicast Multicast Multicast]
        [flag l2_cache_hint L2CacheHint "L2::cache_hint"]
        [optional_slot ty Ty DataType]
        [flag ignore_oob IgnoreOob "ignore_oob"]
        [flag cp_mask CpMask "cp_mask"]
        [operand dst "dst"]
        [operand src "src"]
        [operand size "size"]
        [optional_operand mbarrier "mbarrier"]
        [optional_operand blocks "blocks"]
        [optional_operand cache_policy "cache_policy"]
        [optional_operand ignore_left "ignore_left"]
        [optional_operand ignore_right "ignore_right"]
        [optional_operand byte_mask "byte_mask"] }
    CpAsyncBulkCommitGroup "cp.async.bulk.commit_group" "Gathers the bulk operations started so far into a group." { }
    CpAsyncBulkPrefetch "cp.async.bulk.prefetch" "Starts to bring a range of global memory into the L2 cache." {
        [slot cache_level CacheLevel CacheLevel]
        [slot space Space StateSpace]
        [flag l2_cache_hint L2CacheHint "L2::cache_hint"]
        [optional_slot l2_eviction L2Eviction L2Eviction]
        [operand address "address"]
        [operand size "size"]
        [optional_operand cache_policy "cache_policy"] }
    CpAsyncBulkPrefetchTensor "cp.async.bulk.prefetch.tensor" "Starts to bring a box of a tensor into the L2 cache." {
        [slot dims Dims Dimensions]
        [slot cache_level CacheLevel CacheLevel]
        [slot space Space StateSpace]
        [optional_slot tensor_mode TensorMode TensorMode]
        [flag l2_cache_hint L2CacheHint "L2::cache_hint"]
        [optional_slot l2_eviction L2Eviction L2Eviction]
        [flag override_global_address OverrideGlobalAddress "override::global_address"]
        [optional_slot extents Extents ExtentOverride]
        [operand tensor "tensor"]
        [operand map "map"]
        [optional_operand base "base"]
        [optional_operand sizes "sizes"]
        [optional_operand strides "strides"]
        [optional_operand high_strides "high_strides"]
        [operand coordinates "coordinates"]
        [optional_operand offsets "offsets"]
        [optional_operand cache_policy "cache_policy"] }
    CpAsyncBulkTensor "cp.async.bulk.tensor" "Starts a copy of a box of a tensor between global and shared memory." {
        [slot dims Dims Dimensions]
        [slot dst_space DstSpace StateSpace]
        [slot src_space SrcSpace StateSpace]
        [optional_slot tensor_mode TensorMode TensorMode]
        [slot completion Completion Completion]
        [optional_slot report Report Report]
        [optional_slot multicast Multicast Multicast]
        [optional_slot cta_group CtaGroup CtaGroup]
        [flag l2_cache_hint L2CacheHint "L2::cache_hint"]
        [flag override_global_address OverrideGlobalAddress "override::global_address"]
        [optional_slot extents Extents ExtentOverride]
        [optional_operand dst "dst"]
        [operand tensor "tensor"]
        [operand map "map"]
        [optional_operand base "base"]
        [optional_operand sizes "sizes"]
        [optional_operand strides "strides"]
        [optional_operand high_strides "high_strides"]
        [operand coordinates "coordinates"]
        [optional_operand mbarrier "mbarrier"]
        [optional_operand offsets "offsets"]
        [optional_operand blocks "blocks"]
        [optional_operand cache_policy "cache_policy"]
        [optional_operand src "src"] }
    CpAsyncBulkWaitGroup "cp.async.bulk.wait_group" "Waits until at most a given number of bulk groups are pending." {
        [flag read Read "read"]
        [flag sync_restrict_proxy_async SyncRestrictProxyAsync "sync_restrict::proxy::async"]
        [operand pending "pending"] }
    CpAsyncCommitGroup "cp.async.commit_group" "Gathers the `cp.async` copies started so far into a group." { }
    CpAsyncMbarrierArrive "cp.async.mbarrier.arrive" "Arrives on an mbarrier when earlier `cp.async` copies finish." {
        [flag noinc Noinc "noinc"]
        [optional_slot space Space StateSpace]
        [slot ty Ty DataType]
        [operand mbarrier "mbarrier"] }
    CpAsyncWaitAll "cp.async.wait_all" "Waits for all of the thread's `cp.async` copies." { }
    CpAsyncWaitGroup "cp.async.wait_group" "Waits until at most a given number of `cp.async` groups are pending." {
        [operand pending "pending"] }
    CpReduceAsyncBulk "cp.reduce.async.bulk" "Starts to combine an array in shared memory into another array." {
        [optional_slot semantics Semantics Semantics]
        [optional_slot scope Scope Scope]
        [slot dst_space DstSpace StateSpace]
        [slot src_space SrcSpace StateSpace]
        [slot completion Completion Completion]
        [slot reduction Reduction Reduction]
        [slot ty Ty DataType]
        [flag l2_cache_hint L2CacheHint "L2::cache_hint"]
        [flag noftz Noftz "noftz"]
        [operand dst "dst"]
        [operand src "src"]
        [operand size "size"]
        [optional_operand mbarrier "mbarrier"]
        [optional_operand cache_policy "cache_policy"] }
    CpReduceAsyncBulkTensor "cp.reduce.async.bulk.tensor" "Starts to combine shared memory into a box of a tensor." {
        [slot dims Dims Dimensions]
        [slot dst_space DstSpace StateSpace]
        [slot src_space SrcSpace StateSpace]
        [slot completion Completion Completion]
        [slot reduction Reduction Reduction]
        [optional_slot tensor_mode TensorMode TensorMode]
        [flag l2_cache_hint L2CacheHint "L2::cache_hint"]
        [flag override_global_address OverrideGlobalAddress "override::global_address"]
        [optional_slot extents Extents ExtentOverride]
        [operand tensor "tensor"]
        [operand map "map"]
        [optional_operand base "base"]
        [optional_operand sizes "sizes"]
        [optional_operand strides "strides"]
        [optional_operand high_strides "high_strides"]
        [operand coordinates "coordinates"]
        [operand src "src"]
        [optional_operand cache_policy "cache_policy"] }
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
    FabricSubmit "fabric.submit" "Sends off the fabric operations that the thread has started." {
        [flag op_restrict_fetching OpRestrictFetching "op_restrict::fetching"]
        [flag commit_group CommitGroup "commit_group"] }
    FabricTryAtomAsync "fabric.try_atom.async" "Starts an atomic update on another device, which sends the old value back." {
        [slot space Space StateSpace]
        [slot completion Completion Completion]
        [slot report Report Report]
        [flag l2_cache_hint L2CacheHint "L2::cache_hint"]
        [slot semantics Semantics Semantics]
        [slot scope Scope Scope]
        [slot reduction Reduction Reduction]
        [slot ty Ty DataType]
        [operand handle "handle"]
        [operand endpoint "endpoint"]
        [operand offset "offset"]
        [operand dst "dst"]
        [operand src "src"]
        [operand mbarrier "mbarrier"]
        [optional_operand cache_policy "cache_policy"] }
    FabricTryGetAsync "fabric.try_get.async" "Starts a copy from another device to shared memory." {
        [slot space Space StateSpace]
        [slot completion Completion Completion]
        [slot report Report Report]
        [optional_slot semantics Semantics Semantics]
        [optional_slot scope Scope Scope]
        [flag l2_cache_hint L2CacheHint "L2::cache_hint"]
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand handle "handle"]
        [operand endpoint "endpoint"]
        [operand offset "offset"]
        [operand size "size"]
        [operand mbarrier "mbarrier"]
        [optional_operand cache_policy "cache_policy"] }
    FabricTryGetAsyncTensor "fabric.try_get.async.tensor" "Starts a copy of a box of another device's tensor." {
        [slot dims Dims Dimensions]
        [optional_slot tensor_mode TensorMode TensorMode]
        [optional_slot extents Extents ExtentOverride]
        [slot space Space StateSpace]
        [slot completion Completion Completion]
        [slot report Report Report]
        [optional_slot semantics Semantics Semantics]
        [optional_slot scope Scope Scope]
        [flag l2_cache_hint L2CacheHint "L2::cache_hint"]
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand tensor "tensor"]
        [operand map "map"]
        [operand endpoint "endpoint"]
        [operand offset "offset"]
        [optional_operand sizes "sizes"]
        [optional_operand strides "strides"]
        [optional_operand high_strides "high_strides"]
        [operand coordinates "coordinates"]
        [operand mbarrier "mbarrier"]
        [optional_operand cache_policy "cache_policy"] }
    FabricTryPullredAsync "fabric.try_pullred.async" "Starts to load an array from each of several devices and combine them." {
        [slot space Space StateSpace]
        [slot completion Completion Completion]
        [slot report Report Report]
        [optional_slot semantics Semantics Semantics]
        [optional_slot scope Scope Scope]
        [slot reduction Reduction Reduction]
        [optional_slot accumulation Accumulation Accumulation]
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand handle "handle"]
        [operand endpoint "endpoint"]
        [operand offset "offset"]
        [operand size "size"]
        [operand mbarrier "mbarrier"]
        [operand members "members"] }
    FabricTryPutAsync "fabric.try_put.async" "Starts a copy from shared memory to other devices." {
        [flag multimem Multimem "multimem"]
        [slot space Space StateSpace]
        [slot completion Completion Completion]
        [slot report Report Report]
        [optional_slot semantics Semantics Semantics]
        [optional_slot scope Scope Scope]
        [flag counted_bytes CountedBytes "counted::bytes"]
        [flag l2_cache_hint L2CacheHint "L2::cache_hint"]
        [flag cp_mask CpMask "cp_mask"]
        [slot ty Ty DataType]
        [operand handle "handle"]
        [operand endpoint "endpoint"]
        [operand offset "offset"]
        [optional_operand counter "counter"]
        [operand src "src"]
        [operand size "size"]
        [operand mbarrier "mbarrier"]
        [optional_operand byte_mask "byte_mask"]
        [optional_operand cache_policy "cache_policy"] }
    FabricTryPutAsyncTensor "fabric.try_put.async.tensor" "Starts a copy into a box of other devices' tensor." {
        [slot dims Dims Dimensions]
        [optional_slot tensor_mode TensorMode TensorMode]
        [optional_slot extents Extents ExtentOverride]
        [flag multimem Multimem "multimem"]
        [slot space Space StateSpace]
        [slot completion Completion Completion]
        [slot report Report Report]
        [optional_slot semantics Semantics Semantics]
        [optional_slot scope Scope Scope]
        [flag counted_bytes CountedBytes "counted::bytes"]
        [flag l2_cache_hint L2CacheHint "L2::cache_hint"]
        [slot ty Ty DataType]
        [operand tensor "tensor"]
        [operand map "map"]
        [operand endpoint "endpoint"]
        [operand offset "offset"]
        [optional_operand counter "counter"]
        [optional_operand sizes "sizes"]
        [optional_operand strides "strides"]
        [optional_operand high_strides "high_strides"]
        [operand coordinates "coordinates"]
        [operand src "src"]
        [operand size "size"]
        [operand mbarrier "mbarrier"]
        [optional_operand cache_policy "cache_policy"] }
    FabricTryRedAsync "fabric.try_red.async" "Starts to combine an array in shared memory into other devices'." {
        [flag multimem Multimem "multimem"]
        [slot space Space StateSpace]
        [slot completion Completion Completion]
        [slot report Report Report]
        [optional_slot semantics Semantics Semantics]
        [optional_slot scope Scope Scope]
        [flag counted_bytes CountedBytes "counted::bytes"]
        [flag l2_cache_hint L2CacheHint "L2::cache_hint"]
        [slot reduction Reduction Reduction]
        [slot ty Ty DataType]
        [operand handle "handle"]
        [operand endpoint "endpoint"]
        [operand offset "offset"]
        [optional_operand counter "counter"]
        [operand src "src"]
        [operand size "size"]
        [operand mbarrier "mbarrier"]
        [optional_operand cache_policy "cache_policy"] }
    FabricTryRedAsyncTensor "fabric.try_red.async.tensor" "Starts to combine an array into a box of other devices' tensor." {
        [slot dims Dims Dimensions]
        [optional_slot tensor_mode TensorMode TensorMode]
        [optional_slot extents Extents ExtentOverride]
        [flag multimem Multimem "multimem"]
        [slot space Space StateSpace]
        [slot completion Completion Completion]
        [slot report Report Report]
        [optional_slot semantics Semantics Semantics]
        [optional_slot scope Scope Scope]
        [flag counted_bytes CountedBytes "counted::bytes"]
        [flag l2_cache_hint L2CacheHint "L2::cache_hint"]
        [slot reduction Reduction Reduction]
        [operand tensor "tensor"]
        [operand map "map"]
        [operand endpoint "endpoint"]
        [operand offset "offset"]
        [optional_operand counter "counter"]
        [optional_operand sizes "sizes"]
        [optional_operand strides "strides"]
        [optional_operand high_strides "high_strides"]
        [operand coordinates "coordinates"]
        [operand src "src"]
        [operand size "size"]
        [operand mbarrier "mbarrier"]
        [optional_operand cache_policy "cache_policy"] }
    FabricWait "fabric.wait" "Waits until fabric operations have read their source in shared memory." {
        [flag sync_restrict_reads SyncRestrictReads "sync_restrict::reads"]
        [optional_slot restriction Restriction SyncRestriction]
        [optional_operand pending "pending"] }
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
    Istypep "istypep" "Tells whether a handle refers to a texture, a sampler or a surface." {
        [slot handle_kind HandleKind HandleKind]
        [operand dst "dst"]
        [operand handle "handle"] }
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
    Ldmatrix "ldmatrix" "Loads small matrices from shared memory into the fragments that `mma` takes." {
        [slot shape Shape Shape]
        [slot num Num Repeat]
        [flag trans Trans "trans"]
        [optional_slot space Space StateSpace]
        [optional_slot ty Ty DataType]
        [optional_slot dst_format DstFormat PackedFormat]
        [optional_slot src_format SrcFormat PackedFormat]
        [optional_slot dtype Dtype DataType]
        [optional_slot stype Stype DataType]
        [operand dst "dst"]
        [operand address "address"] }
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
    MbarrierArrive "mbarrier.arrive" "Arrives on an mbarrier." {
        [optional_slot semantics Semantics Semantics]
        [optional_slot scope Scope Scope]
        [optional_slot space Space StateSpace]
        [optional_slot multicast Multicast Multicast]
        [slot ty Ty DataType]
        [flag expect_tx ExpectTx "expect_tx"]
        [flag nocomplete Nocomplete "noComplete"]
        [optional_operand state "state"]
        [operand mbarrier "mbarrier"]
        [optional_operand count "count"]
        [optional_operand blocks "blocks"]
        [optional_operand bytes "bytes"] }
    MbarrierArriveDrop "mbarrier.arrive_drop" "Arrives on an mbarrier, and leaves it for all later phases." {
        [optional_slot semantics Semantics Semantics]
        [optional_slot scope Scope Scope]
        [optional_slot space Space StateSpace]
        [optional_slot multicast Multicast Multicast]
        [slot ty Ty DataType]
        [flag expect_tx ExpectTx "expect_tx"]
        [flag nocomplete Nocomplete "noComplete"]
        [optional_operand state "state"]
        [operand mbarrier "mbarrier"]
        [optional_operand count "count"]
        [optional_operand blocks "blocks"]
        [optional_operand bytes "bytes"] }
    MbarrierCheckLayout "mbarrier.check_layout" "Tells whether an mbarrier has a given layout." {
        [slot barrier_layout BarrierLayout BarrierLayout]
        [optional_slot space Space StateSpace]
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand mbarrier "mbarrier"] }
    MbarrierCompleteTx "mbarrier.complete_tx" "Subtracts from the bytes that an mbarrier waits for." {
        [optional_slot semantics Semantics Semantics]
        [optional_slot scope Scope Scope]
        [optional_slot space Space StateSpace]
        [optional_slot multicast Multicast Multicast]
        [slot ty Ty DataType]
        [operand mbarrier "mbarrier"]
        [operand bytes "bytes"]
        [optional_operand blocks "blocks"] }
    MbarrierExpectTx "mbarrier.expect_tx" "Adds to the bytes that an mbarrier waits for." {
        [optional_slot semantics Semantics Semantics]
        [optional_slot scope Scope Scope]
        [optional_slot space Space StateSpace]
        [optional_slot multicast Multicast Multicast]
        [slot ty Ty DataType]
        [operand mbarrier "mbarrier"]
        [operand bytes "bytes"]
        [optional_operand blocks "blocks"] }
    MbarrierInit "mbarrier.init" "Sets up an mbarrier that expects a number of arrivals." {
        [optional_slot barrier_layout BarrierLayout BarrierLayout]
        [optional_slot space Space StateSpace]
        [slot ty Ty DataType]
        [operand mbarrier "mbarrier"]
        [operand count "count"] }
    MbarrierInval "mbarrier.inval" "Ends the use of some memory as an mbarrier." {
        [optional_slot space Space StateSpace]
        [slot ty Ty DataType]
        [operand mbarrier "mbarrier"] }
    MbarrierPendingCount "mbarrier.pending_count" "Reads the number of missing arrivals from an mbarrier's state." {
        [optional_slot barrier_layout BarrierLayout BarrierLayout]
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand state "state"] }
    MbarrierTestWait "mbarrier.test_wait" "Tells whether a phase of an mbarrier has completed." {
        [flag parity Parity "parity"]
        [optional_slot phase_type PhaseType PhaseType]
        [optional_slot semantics Semantics Semantics]
        [optional_slot scope Scope Scope]
        [optional_slot space Space StateSpace]
        [slot ty Ty DataType]
        [operand result "result"]
        [operand complete "complete"]
        [optional_operand reported "reported"]
        [optional_operand report_value "report_value"]
        [operand mbarrier "mbarrier"]
        [optional_operand state "state"]
        [optional_operand phase "phase"] }
    MbarrierTryWait "mbarrier.try_wait" "Waits a while for a phase of an mbarrier, and tells if it completed." {
        [flag parity Parity "parity"]
        [optional_slot phase_type PhaseType PhaseType]
        [optional_slot semantics Semantics Semantics]
        [optional_slot scope Scope Scope]
        [optional_slot space Space StateSpace]
        [slot ty Ty DataType]
        [operand result "result"]
        [operand complete "complete"]
        [optional_operand reported "reported"]
        [optional_operand report_value "report_value"]
        [operand mbarrier "mbarrier"]
        [optional_operand state "state"]
        [optional_operand phase "phase"]
        [optional_operand time_limit "time_limit"] }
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
    Mma "mma" "Multiplies two matrices spread over a warp's registers, and adds a third." {
        [slot shape Shape Shape]
        [slot a_layout ALayout Layout]
        [slot b_layout BLayout Layout]
        [slot dtype Dtype DataType]
        [slot atype Atype DataType]
        [slot btype Btype DataType]
        [slot ctype Ctype DataType]
        [optional_slot rounding Rounding Rounding]
        [optional_slot kind Kind MatrixKind]
        [flag satfinite Satfinite "satfinite"]
        [optional_slot bit_op BitOp Reduction]
        [optional_slot reduction Reduction Reduction]
        [flag block_scale BlockScale "block_scale"]
        [optional_slot scale_vec ScaleVec ScaleVector]
        [optional_slot stype Stype DataType]
        [optional_slot sparsity Sparsity Sparsity]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"]
        [operand c "c"]
        [optional_operand scale_a "scale_a"]
        [optional_operand scale_a_selector "scale_a_selector"]
        [optional_operand scale_b "scale_b"]
        [optional_operand scale_b_selector "scale_b_selector"]
        [optional_operand metadata "metadata"]
        [optional_operand selector "selector"] }
    Mov "mov" "Copies a value or an address into a register, or packs or unpacks a vector." {
        [slot ty Ty DataType]
        [optional_slot vec Vec VectorSize]
        [operand dst "dst"]
        [operand src "src"] }
    Movmatrix "movmatrix" "Transposes a small matrix spread over a warp's registers." {
        [slot shape Shape Shape]
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand a "a"] }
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
    MultimemCpAsyncBulk "multimem.cp.async.bulk" "Starts a copy of a range of shared memory to each device." {
        [optional_slot semantics Semantics Semantics]
        [optional_slot scope Scope Scope]
        [slot dst_space DstSpace StateSpace]
        [slot src_space SrcSpace StateSpace]
        [slot completion Completion Completion]
        [flag cp_mask CpMask "cp_mask"]
        [optional_slot ty Ty DataType]
        [operand dst "dst"]
        [operand src "src"]
        [operand size "size"]
        [optional_operand byte_mask "byte_mask"] }
    MultimemCpReduceAsyncBulk "multimem.cp.reduce.async.bulk" "Starts to combine an array in shared memory into an array on each device." {
        [optional_slot semantics Semantics Semantics]
        [optional_slot scope Scope Scope]
        [slot dst_space DstSpace StateSpace]
        [slot src_space SrcSpace StateSpace]
        [slot completion Completion Completion]
        [slot reduction Reduction Reduction]
        [flag noftz Noftz "noftz"]
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand src "src"]
        [operand size "size"] }
    MultimemLdReduce "multimem.ld_reduce" "Loads a value from each device and combines them." {
        [optional_slot semantics Semantics Semantics]
        [optional_slot scope Scope Scope]
        [optional_slot space Space StateSpace]
        [slot reduction Reduction Reduction]
        [slot ty Ty DataType]
        [optional_slot accumulation Accumulation Accumulation]
        [optional_slot vec Vec VectorSize]
        [operand dst "dst"]
        [operand address "address"] }
    MultimemRed "multimem.red" "Combines a value into memory on each device." {
        [optional_slot semantics Semantics Semantics]
        [optional_slot scope Scope Scope]
        [optional_slot space Space StateSpace]
        [slot reduction Reduction Reduction]
        [slot ty Ty DataType]
        [optional_slot vec Vec VectorSize]
        [operand address "address"]
        [optional_operand value "value"] }
    MultimemRedAsync "multimem.red.async" "Starts to add a value to memory on each device." {
        [slot semantics Semantics Semantics]
        [slot scope Scope Scope]
        [optional_slot space Space StateSpace]
        [slot reduction Reduction Reduction]
        [slot ty Ty DataType]
        [operand address "address"]
        [operand value "value"] }
    MultimemSt "multimem.st" "Stores a value on each device." {
        [optional_slot semantics Semantics Semantics]
        [optional_slot scope Scope Scope]
        [optional_slot space Space StateSpace]
        [slot ty Ty DataType]
        [optional_slot vec Vec VectorSize]
        [operand address "address"]
        [operand value "value"] }
    MultimemStAsync "multimem.st.async" "Starts a store of a value on each device." {
        [slot semantics Semantics Semantics]
        [slot scope Scope Scope]
        [optional_slot space Space StateSpace]
        [slot ty Ty DataType]
        [operand address "address"]
        [operand value "value"] }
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
    RedAsync "red.async" "Starts to combine a value into another block's shared memory, or global memory." {
        [slot semantics Semantics Semantics]
        [slot scope Scope Scope]
        [optional_slot space Space StateSpace]
        [optional_slot completion Completion Completion]
        [slot reduction Reduction Reduction]
        [slot ty Ty DataType]
        [flag mmio Mmio "mmio"]
        [operand address "address"]
        [operand value "value"]
        [optional_operand mbarrier "mbarrier"] }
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
    Spcompress "spcompress" "Keeps two of each four elements of a vector, and records which." {
        [slot ty Ty DataType]
        [slot index_type IndexType DataType]
        [slot ratio Ratio SparseRatio]
        [slot num Num Repeat]
        [operand metadata "metadata"]
        [operand sparse "sparse"]
        [operand dense "dense"]
        [operand descriptor "descriptor"] }
    Spdecompress "spdecompress" "Spreads the elements of a sparse vector over a dense one." {
        [slot ty Ty DataType]
        [slot index_type IndexType DataType]
        [slot ratio Ratio SparseRatio]
        [slot num Num Repeat]
        [operand dense "dense"]
        [operand metadata "metadata"]
        [operand sparse "sparse"] }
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
    StAsync "st.async" "Starts a store to another block's shared memory, or to global memory." {
        [optional_slot semantics Semantics Semantics]
        [optional_slot scope Scope Scope]
        [optional_slot space Space StateSpace]
        [optional_slot completion Completion Completion]
        [optional_slot vec Vec VectorSize]
        [slot ty Ty DataType]
        [flag mmio Mmio "mmio"]
        [operand address "address"]
        [optional_operand value "value"]
        [optional_operand mbarrier "mbarrier"] }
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
    Stmatrix "stmatrix" "Stores small matrices from `mma` fragments to shared memory." {
        [slot shape Shape Shape]
        [slot num Num Repeat]
        [flag trans Trans "trans"]
        [optional_slot space Space StateSpace]
        [slot ty Ty DataType]
        [operand address "address"]
        [operand value "value"] }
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
    Suld "suld" "Loads from a surface." {
        [slot format Format SurfaceFormat]
        [slot geometry Geometry Geometry]
        [optional_slot cache_op CacheOp CacheOp]
        [optional_slot vec Vec VectorSize]
        [slot ty Ty DataType]
        [slot out_of_bounds OutOfBounds OutOfBounds]
        [operand dst "dst"]
        [operand point "point"]
        [operand surface "surface"]
        [optional_operand coordinates "coordinates"] }
    Suq "suq" "Reads a property of a surface." {
        [slot attribute Attribute Attribute]
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand object "object"]
        [operand handle "handle"] }
    Sured "sured" "Combines a value into a surface atomically." {
        [slot format Format SurfaceFormat]
        [slot reduction Reduction Reduction]
        [slot geometry Geometry Geometry]
        [slot ty Ty DataType]
        [slot out_of_bounds OutOfBounds OutOfBounds]
        [operand point "point"]
        [operand surface "surface"]
        [optional_operand coordinates "coordinates"]
        [operand value "value"] }
    Sust "sust" "Stores to a surface." {
        [slot format Format SurfaceFormat]
        [slot geometry Geometry Geometry]
        [optional_slot cache_op CacheOp CacheOp]
        [optional_slot vec Vec VectorSize]
        [slot ty Ty DataType]
        [slot out_of_bounds OutOfBounds OutOfBounds]
        [operand point "point"]
        [operand surface "surface"]
        [optional_operand coordinates "coordinates"]
        [operand value "value"] }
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
    Tcgen05Alloc "tcgen05.alloc" "Reserves columns of tensor memory, and stores their address." {
        [slot cta_group CtaGroup CtaGroup]
        [optional_slot space Space StateSpace]
        [slot ty Ty DataType]
        [flag exclusive Exclusive "exclusive"]
        [operand address "address"]
        [operand columns "columns"] }
    Tcgen05Commit "tcgen05.commit" "Has an mbarrier signalled when the thread's tensor operations finish." {
        [slot cta_group CtaGroup CtaGroup]
        [flag sync_restrict_shared_read_mma_a SyncRestrictSharedReadMmaA "sync_restrict::shared::read::mma::a"]
        [optional_slot space Space StateSpace]
        [optional_slot multicast Multicast Multicast]
        [slot ty Ty DataType]
        [operand mbarrier "mbarrier"]
        [optional_operand blocks "blocks"] }
    Tcgen05Cp "tcgen05.cp" "Starts a copy from shared memory to tensor memory." {
        [slot cta_group CtaGroup CtaGroup]
        [slot tile Tile TensorMemoryShape]
        [optional_slot warps Warps WarpMulticast]
        [optional_slot dst_format DstFormat PackedFormat]
        [optional_slot src_format SrcFormat PackedFormat]
        [operand address "address"]
        [operand descriptor "descriptor"] }
    Tcgen05Dealloc "tcgen05.dealloc" "Frees columns of tensor memory." {
        [slot cta_group CtaGroup CtaGroup]
        [slot ty Ty DataType]
        [flag exclusive Exclusive "exclusive"]
        [operand base "base"]
        [operand columns "columns"] }
    Tcgen05FenceAfterThreadSync "tcgen05.fence::after_thread_sync" "Orders later tensor operations after the last synchronization of threads." { }
    Tcgen05FenceBeforeThreadSync "tcgen05.fence::before_thread_sync" "Orders earlier tensor operations before the next synchronization of threads." { }
    Tcgen05Ld "tcgen05.ld" "Starts a load from tensor memory into a warp's registers." {
        [slot tile Tile TensorMemoryShape]
        [slot num Num Repeat]
        [flag pack_16b Pack16b "pack::16b"]
        [slot ty Ty DataType]
        [flag red Red "red"]
        [optional_slot reduction Reduction Reduction]
        [flag abs Abs "abs"]
        [flag nan Nan "NaN"]
        [flag spcompress Spcompress "spcompress"]
        [optional_slot ratio Ratio SparseRatio]
        [optional_slot index_type IndexType DataType]
        [operand dst "dst"]
        [operand address "address"]
        [optional_operand split_offset "split_offset"]
        [optional_operand reduced "reduced"]
        [optional_operand metadata "metadata"] }
    Tcgen05Mma "tcgen05.mma" "Starts a matrix product that accumulates in tensor memory." {
        [optional_slot sparsity Sparsity Sparsity]
        [slot cta_group CtaGroup CtaGroup]
        [slot kind Kind MatrixKind]
        [flag decompress_lut_b DecompressLutB "decompress::lut::b"]
        [optional_slot collector_a CollectorA CollectorA]
        [optional_slot collector_b CollectorB CollectorB]
        [flag ashift Ashift "ashift"]
        [flag block_scale BlockScale "block_scale"]
        [optional_slot scale_vec ScaleVec ScaleVector]
        [flag ws Ws "ws"]
        [operand address "address"]
        [operand a "a"]
        [operand b "b"]
        [optional_operand metadata "metadata"]
        [optional_operand table "table"]
        [operand descriptor "descriptor"]
        [optional_operand disabled_lanes "disabled_lanes"]
        [operand accumulate "accumulate"]
        [optional_operand scale_d "scale_d"]
        [optional_operand scale_a "scale_a"]
        [optional_operand scale_b "scale_b"]
        [optional_operand zero_columns "zero_columns"] }
    Tcgen05RelinquishAllocPermit "tcgen05.relinquish_alloc_permit" "Promises that the block reserves no more tensor memory." {
        [slot cta_group CtaGroup CtaGroup] }
    Tcgen05Shift "tcgen05.shift" "Starts to move the rows of a matrix in tensor memory down by one." {
        [slot cta_group CtaGroup CtaGroup]
        [operand address "address"] }
    Tcgen05St "tcgen05.st" "Starts a store from a warp's registers to tensor memory." {
        [slot tile Tile TensorMemoryShape]
        [slot num Num Repeat]
        [flag unpack_16b Unpack16b "unpack::16b"]
        [slot ty Ty DataType]
        [operand address "address"]
        [optional_operand split_offset "split_offset"]
        [operand value "value"] }
    Tcgen05WaitLd "tcgen05.wait::ld" "Waits for the thread's loads from tensor memory." { }
    Tcgen05WaitSt "tcgen05.wait::st" "Waits for the thread's stores to tensor memory." { }
    TensormapCpFenceproxy "tensormap.cp_fenceproxy" "Copies a tensor map to global memory, ready for tensor copies." {
        [slot dst_space DstSpace StateSpace]
        [slot src_space SrcSpace StateSpace]
        [slot proxy Proxy Proxy]
        [slot semantics Semantics Semantics]
        [slot scope Scope Scope]
        [operand dst "dst"]
        [operand src "src"]
        [operand size "size"] }
    TensormapQuery "tensormap.query" "Reads a property of a tensor map." {
        [slot field Field TensorMapField]
        [optional_slot space Space StateSpace]
        [operand dst "dst"]
        [operand address "address"] }
    TensormapReplace "tensormap.replace" "Changes one field of a tensor map." {
        [slot tensor_mode TensorMode TensorMode]
        [slot field Field TensorMapField]
        [optional_slot space Space StateSpace]
        [slot ty Ty DataType]
        [operand address "address"]
        [operand value "value"]
        [optional_operand dimension "dimension"] }
    Testp "testp" "Tests what kind of value a float is." {
        [slot float_class FloatClass FloatClass]
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand a "a"] }
    Tex "tex" "Samples a texture at a point." {
        [optional_slot mipmap Mipmap Mipmap]
        [slot geometry Geometry Geometry]
        [slot vec Vec VectorSize]
        [slot dtype Dtype DataType]
        [slot ctype Ctype DataType]
        [operand result "result"]
        [operand dst "dst"]
        [optional_operand resident "resident"]
        [operand point "point"]
        [operand texture "texture"]
        [optional_operand sampler "sampler"]
        [optional_operand coordinates "coordinates"]
        [optional_operand level "level"]
        [optional_operand gradient_x "gradient_x"]
        [optional_operand gradient_y "gradient_y"]
        [optional_operand offset "offset"]
        [optional_operand depth "depth"] }
    Tld4 "tld4" "Fetches one component of the four texels around a point." {
        [slot component Component Component]
        [slot geometry Geometry Geometry]
        [slot vec Vec VectorSize]
        [slot dtype Dtype DataType]
        [slot ctype Ctype DataType]
        [operand result "result"]
        [operand dst "dst"]
        [optional_operand resident "resident"]
        [operand point "point"]
        [operand texture "texture"]
        [optional_operand sampler "sampler"]
        [optional_operand coordinates "coordinates"]
        [optional_operand offset "offset"]
        [optional_operand depth "depth"] }
    TraceMark "trace.mark" "Puts a marker in the hardware's trace." {
        [operand marker "marker"] }
    Trap "trap" "Aborts the kernel and tells the host." { }
    Txq "txq" "Reads a property of a texture or sampler." {
        [slot attribute Attribute Attribute]
        [slot ty Ty DataType]
        [optional_slot mipmap Mipmap Mipmap]
        [operand dst "dst"]
        [operand object "object"]
        [operand handle "handle"]
        [optional_operand level "level"] }
    Vabsdiff "vabsdiff" "Gives the distance between selected parts of two registers." {
        [slot dtype Dtype DataType]
        [slot atype Atype DataType]
        [slot btype Btype DataType]
        [flag sat Sat "sat"]
        [optional_slot reduction Reduction Reduction]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"]
        [optional_operand c "c"] }
    Vabsdiff2 "vabsdiff2" "Gives the distances between the halves of two registers." {
        [slot dtype Dtype DataType]
        [slot atype Atype DataType]
        [slot btype Btype DataType]
        [flag sat Sat "sat"]
        [optional_slot reduction Reduction Reduction]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"]
        [operand c "c"] }
    Vabsdiff4 "vabsdiff4" "Gives the distances between the bytes of two registers." {
        [slot dtype Dtype DataType]
        [slot atype Atype DataType]
        [slot btype Btype DataType]
        [flag sat Sat "sat"]
        [optional_slot reduction Reduction Reduction]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"]
        [operand c "c"] }
    Vadd "vadd" "Adds selected parts of two registers." {
        [slot dtype Dtype DataType]
        [slot atype Atype DataType]
        [slot btype Btype DataType]
        [flag sat Sat "sat"]
        [optional_slot reduction Reduction Reduction]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"]
        [optional_operand c "c"] }
    Vadd2 "vadd2" "Adds the halves of two registers." {
        [slot dtype Dtype DataType]
        [slot atype Atype DataType]
        [slot btype Btype DataType]
        [flag sat Sat "sat"]
        [optional_slot reduction Reduction Reduction]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"]
        [operand c "c"] }
    Vadd4 "vadd4" "Adds the bytes of two registers." {
        [slot dtype Dtype DataType]
        [slot atype Atype DataType]
        [slot btype Btype DataType]
        [flag sat Sat "sat"]
        [optional_slot reduction Reduction Reduction]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"]
        [operand c "c"] }
    Vavrg2 "vavrg2" "Averages the halves of two registers." {
        [slot dtype Dtype DataType]
        [slot atype Atype DataType]
        [slot btype Btype DataType]
        [flag sat Sat "sat"]
        [optional_slot reduction Reduction Reduction]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"]
        [operand c "c"] }
    Vavrg4 "vavrg4" "Averages the bytes of two registers." {
        [slot dtype Dtype DataType]
        [slot atype Atype DataType]
        [slot btype Btype DataType]
        [flag sat Sat "sat"]
        [optional_slot reduction Reduction Reduction]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"]
        [operand c "c"] }
    Vmad "vmad" "Multiplies selected parts of two registers, and adds a third value." {
        [slot dtype Dtype DataType]
        [slot atype Atype DataType]
        [slot btype Btype DataType]
        [flag sat Sat "sat"]
        [optional_slot scale Scale VideoScale]
        [flag po Po "po"]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"]
        [operand c "c"] }
    Vmax "vmax" "Gives the larger of selected parts of two registers." {
        [slot dtype Dtype DataType]
        [slot atype Atype DataType]
        [slot btype Btype DataType]
        [flag sat Sat "sat"]
        [optional_slot reduction Reduction Reduction]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"]
        [optional_operand c "c"] }
    Vmax2 "vmax2" "Gives the larger of each pair of halves of two registers." {
        [slot dtype Dtype DataType]
        [slot atype Atype DataType]
        [slot btype Btype DataType]
        [flag sat Sat "sat"]
        [optional_slot reduction Reduction Reduction]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"]
        [operand c "c"] }
    Vmax4 "vmax4" "Gives the larger of each pair of bytes of two registers." {
        [slot dtype Dtype DataType]
        [slot atype Atype DataType]
        [slot btype Btype DataType]
        [flag sat Sat "sat"]
        [optional_slot reduction Reduction Reduction]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"]
        [operand c "c"] }
    Vmin "vmin" "Gives the smaller of selected parts of two registers." {
        [slot dtype Dtype DataType]
        [slot atype Atype DataType]
        [slot btype Btype DataType]
        [flag sat Sat "sat"]
        [optional_slot reduction Reduction Reduction]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"]
        [optional_operand c "c"] }
    Vmin2 "vmin2" "Gives the smaller of each pair of halves of two registers." {
        [slot dtype Dtype DataType]
        [slot atype Atype DataType]
        [slot btype Btype DataType]
        [flag sat Sat "sat"]
        [optional_slot reduction Reduction Reduction]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"]
        [operand c "c"] }
    Vmin4 "vmin4" "Gives the smaller of each pair of bytes of two registers." {
        [slot dtype Dtype DataType]
        [slot atype Atype DataType]
        [slot btype Btype DataType]
        [flag sat Sat "sat"]
        [optional_slot reduction Reduction Reduction]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"]
        [operand c "c"] }
    Vote "vote" "Combines a predicate from each thread in the warp." {
        [flag sync Sync "sync"]
        [slot vote_mode VoteMode VoteMode]
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand a "a"]
        [optional_operand members "members"] }
    Vset "vset" "Compares selected parts of two registers, giving 1 or 0." {
        [slot atype Atype DataType]
        [slot btype Btype DataType]
        [slot comparison Comparison Comparison]
        [optional_slot reduction Reduction Reduction]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"]
        [optional_operand c "c"] }
    Vset2 "vset2" "Compares the halves of two registers, giving 1 or 0 for each." {
        [slot atype Atype DataType]
        [slot btype Btype DataType]
        [slot comparison Comparison Comparison]
        [optional_slot reduction Reduction Reduction]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"]
        [operand c "c"] }
    Vset4 "vset4" "Compares the bytes of two registers, giving 1 or 0 for each." {
        [slot atype Atype DataType]
        [slot btype Btype DataType]
        [slot comparison Comparison Comparison]
        [optional_slot reduction Reduction Reduction]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"]
        [operand c "c"] }
    Vshl "vshl" "Shifts a selected part of a register left." {
        [slot dtype Dtype DataType]
        [slot atype Atype DataType]
        [slot btype Btype DataType]
        [flag sat Sat "sat"]
        [slot shift_mode ShiftMode ShiftMode]
        [optional_slot reduction Reduction Reduction]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"]
        [optional_operand c "c"] }
    Vshr "vshr" "Shifts a selected part of a register right." {
        [slot dtype Dtype DataType]
        [slot atype Atype DataType]
        [slot btype Btype DataType]
        [flag sat Sat "sat"]
        [slot shift_mode ShiftMode ShiftMode]
        [optional_slot reduction Reduction Reduction]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"]
        [optional_operand c "c"] }
    Vsub "vsub" "Subtracts selected parts of two registers." {
        [slot dtype Dtype DataType]
        [slot atype Atype DataType]
        [slot btype Btype DataType]
        [flag sat Sat "sat"]
        [optional_slot reduction Reduction Reduction]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"]
        [optional_operand c "c"] }
    Vsub2 "vsub2" "Subtracts the halves of two registers." {
        [slot dtype Dtype DataType]
        [slot atype Atype DataType]
        [slot btype Btype DataType]
        [flag sat Sat "sat"]
        [optional_slot reduction Reduction Reduction]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"]
        [operand c "c"] }
    Vsub4 "vsub4" "Subtracts the bytes of two registers." {
        [slot dtype Dtype DataType]
        [slot atype Atype DataType]
        [slot btype Btype DataType]
        [flag sat Sat "sat"]
        [optional_slot reduction Reduction Reduction]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"]
        [operand c "c"] }
    WgmmaCommitGroup "wgmma.commit_group" "Gathers the products started so far into a group to wait for." {
        [flag aligned Aligned "aligned"] }
    WgmmaFence "wgmma.fence" "Orders earlier register accesses before the warpgroup's next products." {
        [flag aligned Aligned "aligned"] }
    WgmmaMmaAsync "wgmma.mma_async" "Starts a warpgroup's matrix product, which adds to its accumulator." {
        [flag aligned Aligned "aligned"]
        [slot shape Shape Shape]
        [slot dtype Dtype DataType]
        [slot atype Atype DataType]
        [slot btype Btype DataType]
        [flag satfinite Satfinite "satfinite"]
        [optional_slot bit_op BitOp Reduction]
        [optional_slot reduction Reduction Reduction]
        [optional_slot sparsity Sparsity Sparsity]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"]
        [operand accumulate "accumulate"]
        [optional_operand scale_a "scale_a"]
        [optional_operand scale_b "scale_b"]
        [optional_operand transpose_a "transpose_a"]
        [optional_operand transpose_b "transpose_b"]
        [optional_operand metadata "metadata"]
        [optional_operand selector "selector"] }
    WgmmaWaitGroup "wgmma.wait_group" "Waits until at most a given number of groups of products are pending." {
        [flag aligned Aligned "aligned"]
        [operand pending "pending"] }
    WmmaLoad "wmma.load" "Loads a warp's fragments of a matrix from memory." {
        [slot matrix Matrix Matrix]
        [flag aligned Aligned "aligned"]
        [optional_slot space Space StateSpace]
        [slot layout Layout Layout]
        [slot shape Shape Shape]
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand address "address"]
        [optional_operand stride "stride"] }
    WmmaMma "wmma.mma" "Multiplies two matrices held as a warp's opaque fragments, and adds a third." {
        [flag aligned Aligned "aligned"]
        [slot a_layout ALayout Layout]
        [slot b_layout BLayout Layout]
        [slot shape Shape Shape]
        [slot dtype Dtype DataType]
        [slot ctype Ctype DataType]
        [flag satfinite Satfinite "satfinite"]
        [optional_slot atype Atype DataType]
        [optional_slot btype Btype DataType]
        [optional_slot rounding Rounding Rounding]
        [optional_slot bit_op BitOp Reduction]
        [optional_slot reduction Reduction Reduction]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"]
        [operand c "c"] }
    WmmaStore "wmma.store" "Stores a warp's fragments of a result matrix to memory." {
        [slot matrix Matrix Matrix]
        [flag aligned Aligned "aligned"]
        [optional_slot space Space StateSpace]
        [slot layout Layout Layout]
        [slot shape Shape Shape]
        [slot ty Ty DataType]
        [operand address "address"]
        [operand value "value"]
        [optional_operand stride "stride"] }
    Xor "xor" "Takes the bitwise exclusive OR." {
        [slot ty Ty DataType]
        [operand dst "dst"]
        [operand a "a"]
        [operand b "b"] }
}
