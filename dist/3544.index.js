export const id = 3544;
export const ids = [3544];
export const modules = {

/***/ 43799:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   endAdmission: () => (/* binding */ endAdmission)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _providers_ec2_api_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59995);
/* harmony import */ var _providers_ec2_runner_rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1879);



const TIMEOUT_MS = 60_000;
/**
 * Closes an EC2 cluster to the runner of a job that has ended, with the first of the logins that works. A failure is a
 * warning, as `reap` makes up for it.
 */
async function endAdmission(jobId, region, logins, log) {
    let failure;
    for (const logIn of logins) {
        try {
            logIn();
            const count = await (0,_providers_ec2_runner_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .withdrawRunner */ .jT)(await _providers_ec2_api_js__WEBPACK_IMPORTED_MODULE_1__/* .Ec2 */ .x6.open({ region }), jobId, AbortSignal.timeout(TIMEOUT_MS));
            if (count > 0)
                return log.info('This job no longer admits its runner to the cluster.');
            if (!failure)
                return;
        }
        catch (error) {
            failure ??= (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .asFailure */ .h_)(error);
        }
    }
    log.warn(`This runner's address stays admitted until \`up\` or \`reap\` runs a day from now. ${failure?.message} ${failure?.detail.fix ?? ''}`);
}


/***/ }),

/***/ 88822:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ pause),
/* harmony export */   w: () => (/* binding */ poll)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);

/** Like a timer, but an abort rejects with the signal's own reason. */
async function pause(ms, signal) {
    await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(ms, undefined, { signal }).catch(() => signal.throwIfAborted());
}
/** Asks until the answer is not undefined. */
async function poll(ask, options) {
    const deadline = Date.now() + options.timeoutMs;
    for (;;) {
        options.signal.throwIfAborted();
        const answer = await ask();
        if (answer !== undefined)
            return answer;
        if (Date.now() >= deadline)
            throw await options.onTimeout();
        await pause(options.intervalMs, options.signal);
    }
}


/***/ })

};
