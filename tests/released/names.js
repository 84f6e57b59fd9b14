// The members that each QML type had in release 0.1.0, less their change signals.
var names = {
    Camera2D: `bounds deadZone engine follow getViewBounds height host isRectVisible lookAhead objectName screenToWorld
        setBounds setSize shake smooth snap target update width worldToScreen x y zoom`,
    ClipPlayer: `addSpan autoPlay clip clips data ended engine finished keyEvent objectName pause paused play playing progress
        resume source speed stop target time unscaled`,
    Engine: `advance after camera clips createAnimatedSprite createAnimator createCamera createNode createSpriteSheet
        driver every from fromTo hitStop loadMap loadSheet maxDelta maxFps objectName paused reducedMotion settle
        spring step stillRunning time timeScale timeline timing to tween tweens updated world`,
    Label2D: `activeFocus activeFocusOnTab anchors antialiasing baseline baselineOffset bottom childAt children childrenRect
        clip containmentMask contains contentData data dumpItemTree enabled ensurePolished focus forceActiveFocus
        grabToImage height horizontalCenter implicitHeight implicitWidth layer left mapFromGlobal mapFromItem
        mapToGlobal mapToItem nextItemInFocusChain objectName offset opacity palette paletteCreated parent resources
        right rotation scale smooth state states target top transform transformOrigin transformOriginPoint transitions
        update verticalCenter visible visibleChildren width x y z`,
    Node2D: `alpha angle animator attrs clipProgress clipSpeed clipTime data engine flash height intensity map objectName
        off on origin parent pauseClip playClip playingClip radius remove removed resumeClip scaleX scaleY send slice
        sprite state stateMachine stateTime states stopClip timeScale tint toState unscaled visible width worldBounds
        worldX worldY x y z`,
    Pose: `active animation atEnd blend changed clip completed data entered exitTo exited from initial lock loop name
        objectName priority speed trigger when`,
    Span: `active clip entered exited frames objectName progress`,
    Spring: `bounce cancel complete completed delay ended engine essential from objectName overwrite pause paused response
        restoreBinding resume running shortest start started target timeScale to unscaled updated velocity`,
    Sprite2D: `alpha angle animation animations animator attrs clipProgress clipSpeed clipTime data engine errorString
        finished flash flipX flipY frame frameEvent frameHeight frameWidth height intensity map objectName off on
        origin parent pauseClip play playClip playingClip radius remove removed resumeClip scaleX scaleY send slice
        source speed sprite state stateMachine stateTime states status stopClip timeScale tint toState unscaled
        visible width worldBounds worldX worldY x y z`,
    SpriteItem: `activeFocus activeFocusOnTab anchors animation animations antialiasing baseline baselineOffset bottom childAt
        children childrenRect clip containmentMask contains contentsScale contentsSize data dumpItemTree enabled
        engine ensurePolished errorString fillColor finished flipX flipY focus forceActiveFocus frame frameEvent
        frameHeight frameWidth grabToImage height horizontalCenter implicitHeight implicitWidth layer left
        mapFromGlobal mapFromItem mapToGlobal mapToItem nextItemInFocusChain objectName opacity palette paletteCreated
        parent play renderTarget resources right rotation scale send slice smooth source speed sprite state states
        status textureSize top transform transformOrigin transformOriginPoint transitions unscaled update
        verticalCenter visible visibleChildren width x y z`,
    StateGraph: `add current locked objectName onEvent play poses queued send set start states timeInState update when`,
    TileMap2D: `alpha angle animator attrs bounds clipProgress clipSpeed clipTime data engine errorString flash height
        intensity layerNames layers map object objectName objects off on origin parent pauseClip playClip playingClip
        properties radius remove removed resumeClip scaleX scaleY send slice source sprite state stateMachine
        stateTime states status stopClip tileAt tileSize timeScale tint toState unscaled visible width worldBounds
        worldX worldY x y z`,
    Tween: `arc cancel complete completed delay duration ease ended engine essential from immediate objectName orient
        overwrite path pause paused repeat restoreBinding resume running shortest stagger start started target
        timeScale timing to unscaled updated yoyo`,
    WorldView: `activeFocus activeFocusOnTab activeRenderer anchors antialiasing baseline baselineOffset bottom childAt
        children childrenRect clip color containmentMask contains data designSize dumpItemTree enabled engine
        ensurePolished focus forceActiveFocus grabToImage height horizontalCenter implicitHeight implicitWidth layer
        left mapFromGlobal mapFromItem mapFromWorld mapToGlobal mapToItem mapToWorld nextItemInFocusChain objectName
        opacity palette paletteCreated parent pictureRect pictureScale refreshed renderer resources right rotation
        scale scaleMode smooth state states top transform transformOrigin transformOriginPoint transitions update
        verticalCenter visible visibleChildren width x y z`,
    HudBar: `activeFocus activeFocusOnTab anchors antialiasing baseline baselineOffset border bottom childAt children
        childrenRect clip color containmentMask contains data dumpItemTree enabled ensurePolished fillColor focus
        forceActiveFocus grabToImage gradient height horizontalCenter implicitHeight implicitWidth layer left
        lossColor lossDelay mapFromGlobal mapFromItem mapToGlobal mapToItem maximum nextItemInFocusChain objectName
        opacity palette paletteCreated parent radius resources right rotation scale shown smooth state states top
        trailing transform transformOrigin transformOriginPoint transitions update value verticalCenter visible
        visibleChildren width x y z`,
    HudCounter: `activeFocus activeFocusOnTab advance anchors antialiasing baseUrl baseline baselineOffset bottom bottomPadding
        childAt children childrenRect clip color containmentMask contains contentHeight contentWidth data decimals
        dumpItemTree duration effectiveHorizontalAlignment elide enabled ensurePolished focus font fontInfo
        fontSizeMode forceActiveFocus forceLayout grabToImage height horizontalAlignment horizontalCenter hoveredLink
        implicitHeight implicitWidth layer left leftPadding lineCount lineHeight lineHeightMode lineLaidOut
        linkActivated linkAt linkColor linkHovered mapFromGlobal mapFromItem mapToGlobal mapToItem maximumLineCount
        minimumPixelSize minimumPointSize nextItemInFocusChain objectName opacity padding paintedHeight paintedWidth
        palette paletteCreated parent prefix renderType renderTypeQuality resources right rightPadding rotation scale
        shown smooth state states style styleColor suffix text textFormat top topPadding transform transformOrigin
        transformOriginPoint transitions truncated update value verticalAlignment verticalCenter visible
        visibleChildren width wrapMode x y z`,
    HudToast: `activeFocus activeFocusOnTab anchors antialiasing baseline baselineOffset border bottom childAt children
        childrenRect clear clip color containmentMask contains data dumpItemTree duration enabled ensurePolished focus
        font forceActiveFocus grabToImage gradient height horizontalCenter implicitHeight implicitWidth layer left
        mapFromGlobal mapFromItem mapToGlobal mapToItem nextItemInFocusChain objectName opacity palette paletteCreated
        parent radius resources right rotation scale show showing smooth state states text textColor top transform
        transformOrigin transformOriginPoint transitions update verticalCenter visible visibleChildren width x y z`,
    Inspector: `activeFocus activeFocusOnTab anchors antialiasing baseline baselineOffset bottom childAt children childrenRect
        clip containmentMask contains data dumpItemTree enabled engine ensurePolished focus forceActiveFocus
        grabToImage height horizontalCenter implicitHeight implicitWidth layer left mapFromGlobal mapFromItem
        mapToGlobal mapToItem nextItemInFocusChain objectName opacity open palette paletteCreated parent resources
        right rotation scale shortcut smooth state states top transform transformOrigin transformOriginPoint
        transitions update verticalCenter view visible visibleChildren width x y z`,
};
