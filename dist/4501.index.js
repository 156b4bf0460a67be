export const id = 4501;
export const ids = [4501];
export const modules = {

/***/ 94501:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runPostStep: () => (/* binding */ runPostStep)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _commands_attempt_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47791);
/* harmony import */ var _commands_inputs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67521);
/* harmony import */ var _engine_step_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(40614);
/* harmony import */ var _report_closing_log_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92674);
/* harmony import */ var _report_outcome_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(85066);
/* harmony import */ var _report_outputs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65468);
/* harmony import */ var _aws_login_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(99655);
/* harmony import */ var _comment_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(28716);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(45461);
/* harmony import */ var _publish_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(19887);
/* harmony import */ var _runner_log_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(77121);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(33175);
/* harmony import */ var _tunnel_child_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(51141);















/** Removes the cluster that the main step created, if `cleanup` says so, and the kubeconfig. Returns the exit status. */
async function runPostStep(execute) {
    const { env } = process;
    const state = (0,_state_js__WEBPACK_IMPORTED_MODULE_11__/* .loadState */ .C7)(env);
    if (!state)
        return 0;
    (0,_tunnel_child_js__WEBPACK_IMPORTED_MODULE_12__/* .endTunnelChild */ .w)(state.folder, env);
    const given = (0,_job_js__WEBPACK_IMPORTED_MODULE_8__/* .readInputs */ .Ko)(env);
    const log = (0,_runner_log_js__WEBPACK_IMPORTED_MODULE_10__/* .runnerLog */ .t)((0,_job_js__WEBPACK_IMPORTED_MODULE_8__/* .workspaceOf */ .B3)(env));
    for (const secret of (0,_commands_inputs_js__WEBPACK_IMPORTED_MODULE_3__/* .secretsIn */ .VY)(given))
        log.mask(secret);
    try {
        const logins = (0,_aws_login_js__WEBPACK_IMPORTED_MODULE_6__/* .awsLogins */ .cf)(state.folder, env, log);
        const removal = state.created && (await cleanUp(state, state.created, logins, execute, log, env));
        const isGone = removal?.result === 'ok' && !removal.rows.some(({ host, status }) => host === _engine_step_js__WEBPACK_IMPORTED_MODULE_13__/* .RUNNER */ .zK && status === 'skipped');
        if (state.admittedIn && !isGone) {
            const { endAdmission } = await Promise.all(/* import() */[__webpack_require__.e(965), __webpack_require__.e(5193), __webpack_require__.e(1879), __webpack_require__.e(3544)]).then(__webpack_require__.bind(__webpack_require__, 43799));
            await endAdmission(state.id, state.admittedIn, logins.map((login) => () => (0,_aws_login_js__WEBPACK_IMPORTED_MODULE_6__/* .useAwsLogin */ .iV)(login, env)), log);
        }
        if (removal && (isGone || removal.result !== 'ok'))
            await (0,_comment_js__WEBPACK_IMPORTED_MODULE_7__/* .updateComments */ .m)(removal, given, log, env);
        return removal ? (0,_report_outputs_js__WEBPACK_IMPORTED_MODULE_5__/* .exitStatusOf */ .et)(removal) : 0;
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(state.folder, { recursive: true, force: true });
    }
}
/** Gives undefined for a cluster that is kept. */
async function cleanUp({ folder, id }, created, [first = {}, second], execute, log, env) {
    const given = (0,_job_js__WEBPACK_IMPORTED_MODULE_8__/* .readInputs */ .Ko)(env);
    if (!isToBeRemoved(created, given['job-status'])) {
        log.info(`Cluster ${created.clusterName} is kept (cleanup: ${created.cleanup}). The down command removes it.`);
        return undefined;
    }
    const job = { id, cleansUp: created, beforeAdmitting: () => { } };
    const front = { log, signal: (0,_commands_attempt_js__WEBPACK_IMPORTED_MODULE_2__/* .abortOnInterruption */ .p)(log), env, beforeCreating: () => { }, job };
    const remove = (login) => {
        (0,_aws_login_js__WEBPACK_IMPORTED_MODULE_6__/* .useAwsLogin */ .iV)(login, env);
        return (0,_commands_attempt_js__WEBPACK_IMPORTED_MODULE_2__/* .attempt */ .C)('down', log, () => execute(downRequest(folder, created, given, env), front));
    };
    let outcome = await remove(first);
    if (second && outcome.result !== 'ok' && !front.signal.aborted) {
        log.info('Trying again, with the AWS credentials that the job has now.');
        const again = await remove(second);
        // They may be another account's, where nothing is to be found.
        if ((0,_report_outcome_js__WEBPACK_IMPORTED_MODULE_14__/* .changesOf */ .fs)(again).length > 0)
            outcome = again;
    }
    const status = (0,_report_outputs_js__WEBPACK_IMPORTED_MODULE_5__/* .exitStatusOf */ .et)(outcome);
    if (status !== 0)
        (0,_publish_js__WEBPACK_IMPORTED_MODULE_9__/* .writeSummary */ .Sy)(outcome, log, env);
    (0,_report_closing_log_js__WEBPACK_IMPORTED_MODULE_4__/* .printClosing */ .f)(outcome, log, status === 0 ? [] : [`Cluster ${created.clusterName} may be left. Run down to remove it.`]);
    return outcome;
}
function isToBeRemoved({ cleanup, nameIsGenerated }, jobStatus) {
    if (cleanup === 'on-success')
        return jobStatus?.toLowerCase() === 'success';
    return cleanup === 'always' || (cleanup === 'auto' && nameIsGenerated);
}
/**
 * The runner evaluates the inputs anew for this step, and they may have changed. So that none can stop or misdirect the
 * cleanup, it takes only those that it needs to read the inventory and log in, and the default time limit.
 */
function downRequest(folder, created, given, env) {
    const surroundings = (0,_job_js__WEBPACK_IMPORTED_MODULE_8__/* .surroundingsOf */ .ZD)(env, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'kubeconfig'));
    const { inventory = given.inventory, workspace = surroundings.workspace } = (0,_state_js__WEBPACK_IMPORTED_MODULE_11__/* .originalInventory */ .mX)(folder, created);
    const knownHosts = given['known-hosts']?.trim();
    const knownHostsPath = knownHosts && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(surroundings.workspace, knownHosts);
    const inputs = {
        command: 'down',
        inventory,
        'cluster-name': created.clusterName,
        'kubernetes-version': given['kubernetes-version'],
        ttl: given.ttl,
        'ssh-private-key': given['ssh-private-key'],
        'ssh-passphrase': given['ssh-passphrase'],
        'sudo-password': given['sudo-password'],
        'known-hosts': knownHostsPath && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(knownHostsPath) ? knownHostsPath : knownHosts,
        cleanup: created.cleanup,
    };
    return { ...(0,_commands_inputs_js__WEBPACK_IMPORTED_MODULE_3__/* .parseInputs */ .TL)(inputs, 'action'), ...surroundings, workspace };
}


/***/ })

};
